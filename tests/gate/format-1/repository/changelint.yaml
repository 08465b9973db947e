# Settings for changelint. `changelint rules list` shows what can go under `rules`.
version: 1
schemas:
  - exports/cloudformation.json
  - exports/kubernetes.json
  - exports/terraform.json
packs:
  - policy/acme
  - git: "../upstream"
    rev: main
exclude: [testdata/]
overlays: [overlays/]
rules:
  acme/replicas: {params: {least: 3}}
overrides:
  - files: [sandbox/]
    rules: {acme: warning}
