summary: A protected resource is not replaced
severity: error
effect: rejected
match: {platform: pulumi}
keyword: immutable
changes: [added, removed, modified]
when: schema.immutable.effect == "replaced" && resource.protect && oldResource.protect
supersedes: [core/replaced, core/disposable-replaced]
message: >-
  ${change.summary}, which replaces the resource, but it is protected: the update will be refused
help: "Restore the old value, or set `protect: false` to let it be destroyed and recreated."
fix: {title: Restore the old value, set: change.old}
examples:
  - file: Pulumi.yaml
    old: &old |
      resources:
        shop:
          type: kubernetes:core/v1:Namespace
          properties: {metadata: {name: shop}}
          options: {protect: true}
    new: |
      resources:
        shop:
          type: kubernetes:core/v1:Namespace
          properties: {metadata: {name: store}}
          options: {protect: true}
    lines: [4]
  - file: Pulumi.yaml
    old: *old
    new: |
      resources:
        shop:
          type: kubernetes:core/v1:Namespace
          properties: {metadata: {name: store}}
    lines: []
