summary: A resource is not removed unawares
severity: warning
effect: deleted
changes: [removed]
when: "!lifecycle.retained && !lifecycle.holdsData"
message: >-
  ${resource.address} ${resource.?absence.orValue("is no longer declared")}, and will be deleted
help: >-
  If that is meant, say so in a commit trailer:
  `Changelint-Allow: core/removed ${resource.address} -- reason`.
examples:
  - file: app.yaml
    old: &old |
      apiVersion: v1
      kind: ServiceAccount
      metadata: {name: api}
    new: ""
    lines: [1]
  - file: app.yaml
    old: *old
    newFiles: {accounts.yaml: *old}
    lines: []
