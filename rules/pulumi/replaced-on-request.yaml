summary: A change under replaceOnChanges does not replace a resource unawares
severity: warning
effect: replaced
match: {platform: pulumi}
each: replacingOption
changes: [modified]
message: "${field} changes, and replaceOnChanges lists it: the resource will be replaced"
help: Check what depends on the resource, or restore the old value.
examples:
  - file: Pulumi.yaml
    old: &old |
      resources:
        job: {type: acme:Job, properties: {run: 1}, options: {replaceOnChanges: ["*"]}}
    new: |
      resources:
        job: {type: acme:Job, properties: {run: 2}, options: {replaceOnChanges: ["*"]}}
    lines: [2]
  - file: Pulumi.yaml
    old: *old
    new: |
      resources:
        job: {type: acme:Job, properties: {run: 2}, options: {replaceOnChanges: [name]}}
    lines: []
