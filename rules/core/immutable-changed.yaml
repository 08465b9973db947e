summary: An immutable field does not change
description: The platform refuses the update, and the deployment stops there.
severity: error
effect: rejected
keyword: immutable
changes: [added, removed, modified]
againstLive: true
when: schema.immutable.effect == "rejected"
message: >-
  ${change.summary}, but ${field == change.field ? "it" : field == "" ? "the resource" : field} is
  immutable: the update will be refused
help: >-
  ${schema.immutable.reason} Restore the old value, or delete and recreate the resource.
fix: {title: Restore the old value, set: change.old}
examples:
  - file: config.yaml
    schema: &schema "properties: {zone: {immutable: true, default: eu}}"
    old: |
      zone: eu
    new: |
      zone: us
    lines: [1]
    message: zone changes from "eu" to "us"
  - file: config.yaml
    schema: *schema
    old: |
      size: 1
    new: |
      size: 2
      zone: eu
    lines: []
