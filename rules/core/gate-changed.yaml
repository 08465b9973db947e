summary: A change to the gate's own files is seen
description: |
  Under --trust-base the settings, packs, schemas, overlays and baseline come from the old side, so
  a change cannot switch off its own check. Once merged, it governs every later one.
severity: warning
match: {platform: changelint, type: control}
message: this file decides what is checked; its change takes effect once it is merged
help: Have the owners of the gate review it.
examples:
  - file: changelint.yaml
    trustBase: true
    old: ""
    new: "rules: {core/removed: off}"
    lines: [1]
  - file: config.yaml
    trustBase: true
    schema: "type: object"
    old: "name: a"
    new: "name: b"
    lines: []
