- id: changelint
  name: changelint
  description: Say what will happen when this branch's configuration changes are deployed.
  language: python
  entry: changelint check
  args: [--changed]
  # pre-commit names no deleted file, and a deletion is what matters most.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
