summary: A change does not destroy and recreate a resource
severity: error
effect: replaced
keyword: immutable
changes: [added, removed, modified]
when: schema.immutable.effect == "replaced" && !lifecycle.disposable
message: "${change.summary}: the resource will be destroyed and recreated"
help: >-
  ${schema.immutable.reason} Restore the old value, or allow the replacement with
  `# changelint: allow core/replaced -- reason`.
fix: {title: Restore the old value, set: change.old}
examples:
  - file: config.yaml
    schema: &schema "properties: {zone: {immutable: {effect: replaced}}}"
    old: |
      zone: eu
    new: |
      zone: us
    lines: [1]
  - file: config.yaml
    schema: *schema
    old: |
      zone: eu
    new: |
      zone: eu
      size: 2
    lines: []
