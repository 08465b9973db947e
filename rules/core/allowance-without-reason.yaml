summary: An allowance gives its reason
description: The reason is what a reviewer approves. Without one, the allowance allows nothing.
severity: error
effect: ineffective
match: {platform: changelint, type: allowance}
require: self.reason != ""
message: this allowance gives no reason, so it allows nothing
help: >-
  Write ${self.form == "comment" ? "`# changelint: allow RULE -- reason`" :
  "`Changelint-Allow: RULE RESOURCE -- reason`"}.
examples:
  - file: config.yaml
    schema: &schema "properties: {id: {computed: true}}"
    new: |
      # changelint: allow core/computed-written
      id: 7
    lines: [1]
  - file: config.yaml
    schema: *schema
    new: |
      # changelint: allow core/computed-written -- restored from a backup
      id: 7
    lines: []
