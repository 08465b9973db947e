changelint:
  image: %image
  stage: %stage
  needs: []
  variables:
    GIT_DEPTH: "0"
%{rules}  before_script:
    - |
      %install
  script:
    # --trust-base takes the settings, packs and baseline from the base revision.
    - changelint packs fetch --trust-base
    - changelint check --changed --trust-base
      --format gitlab=changelint-quality.json --format junit=changelint-junit.xml
    - changelint rules test --own
  after_script: []
  artifacts:
    when: always
    reports:
      codequality: changelint-quality.json
      junit: changelint-junit.xml
