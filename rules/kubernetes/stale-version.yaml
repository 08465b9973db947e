summary: A manifest that was exported from a cluster does not pin an earlier state of the object
description: The server takes a written resourceVersion or uid as a condition of the update.
severity: error
effect: rejected
match: {platform: kubernetes}
at: [metadata.resourceVersion, metadata.uid]
againstLive: true
when: live != null && self != "" && live != self
message: ${key} is not that of the live object, so the update will be refused
help: Leave ${key} out.
fix: {title: "Remove ${key}", remove: true}
examples:
  - file: app.yaml
    live: &live |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: app, resourceVersion: "8"}
    new: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: app, resourceVersion: "7"}
    lines: [3]
  - {file: app.yaml, live: *live, new: *live, lines: []}
