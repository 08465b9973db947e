summary: An allowance names a rule that exists
description: An allowance names each rule by its whole id. A pack's name or a glob allows nothing.
severity: warning
effect: ineffective
match: {platform: changelint, type: allowance}
at: unknown[*]
message: >-
  this allowance names no known rule${self.name == "" ? "" : ": " + self.name}${self.closest == ""
  ? "" : "; did you mean " + self.closest + "?"}
help: "`changelint rules list` gives every id."
examples:
  - file: config.yaml
    schema: &schema "properties: {id: {computed: true}}"
    new: |
      id: 7  # changelint: allow core/computed-writen -- restored from a backup
    lines: [1]
    message: did you mean core/computed-written?
  - file: config.yaml
    schema: *schema
    new: |
      id: 7  # changelint: allow core/computed-written -- restored from a backup
    lines: []
