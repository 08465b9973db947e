summary: The gate's own files still load after a change
description: |
  Under --trust-base every run takes them from the old side. Merged in a broken state, they would
  stop all later changes, and the one that mends them too.
severity: error
effect: invalid
match: {platform: changelint, type: control}
at: fault
message: "once this is merged, no check can run: ${self}"
help: Run `changelint check` without --trust-base to see the fault.
examples:
  - file: changelint.yaml
    trustBase: true
    old: ""
    new: "rules: {core/remove: off}"
    lines: [1]
    message: did you mean core/removed?
  - file: changelint.yaml
    trustBase: true
    old: ""
    new: "rules: {core/removed: off}"
    lines: []
