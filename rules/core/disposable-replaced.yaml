summary: A resource that is made to be replaced is not replaced unawares
severity: warning
effect: replaced
keyword: immutable
changes: [added, removed, modified]
when: schema.immutable.effect == "replaced" && lifecycle.disposable
message: "${change.summary}: the resource will be replaced"
help: ${schema.immutable.reason} That is usual for this type. Check what depends on it.
fix: {title: Restore the old value, set: change.old}
examples:
  - file: task.yaml
    schema: &schema "{disposable: true, properties: {image: {immutable: {effect: replaced}}}}"
    old: |
      image: app:1
    new: |
      image: app:2
    lines: [1]
  - file: task.yaml
    schema: *schema
    old: |
      image: app:1
    new: |
      image: "app:1"
    lines: []
