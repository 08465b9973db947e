summary: A resource that holds data is not removed
description: A rename counts, because the platform deletes the old resource and creates an empty one.
severity: error
effect: deleted
changes: [removed]
when: "!lifecycle.retained && lifecycle.holdsData"
message: >-
  ${resource.address} ${resource.?absence.orValue("is no longer declared")}, and will be deleted
  with its data
help: >-
  Restore it, or move the data first and say so in a commit trailer:
  `Changelint-Allow: core/data-removed ${resource.address} -- reason`.
examples:
  - file: app.yaml
    old: &old |
      apiVersion: v1
      kind: Namespace
      metadata: {name: shop}
    new: |
      apiVersion: v1
      kind: Namespace
      metadata: {name: store}
    lines: [1]
  - file: app.yaml
    old: *old
    new: *old
    lines: []
