summary: A change to the gate's own files is seen
description: |
  Under --trust-base the settings, packs, overlays and baseline come from the old side, so a change
  cannot switch off its own check. Once merged, it governs every later one. A schema that the
  settings name is read as it is now, because a change may add a field and use it.
severity: warning
match: {platform: changelint, type: control}
message: >-
  this file decides what is checked, and ${self.applied ? "this check already used its new text"
  : "its change takes effect once it is merged"}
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
