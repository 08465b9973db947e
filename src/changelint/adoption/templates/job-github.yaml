name: changelint

on:
  pull_request:
  merge_group:
  push:
    branches: [%branch]

permissions:
  contents: read

jobs:
  changelint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install changelint
        run: |
          %install
      # --trust-base takes the settings, packs and baseline from the base revision.
      - name: Check the change
        run: |
          changelint packs fetch --trust-base
          changelint check --changed --trust-base \
            --format github --format "markdown=$GITHUB_STEP_SUMMARY"
      - name: Test the team's rules
        run: changelint rules test --own
