summary: A ReplicationController without a selector keeps the labels of its pods
description: The server copied the first labels into the selector, and an apply leaves that copy.
severity: warning
effect: rejected
match: {platform: kubernetes, group: "", type: ReplicationController}
at: spec.template.metadata.labels.*
changes: [removed, modified]
when: "!has(oldWritten.spec.selector) && !has(written.spec.selector)"
doubt: '"whether it is applied, not replaced"'
message: >-
  ${change.summary}, but the selector that the server filled in still asks for it: the update will
  be refused
help: Write spec.selector out.
examples:
  - file: app.yaml
    old: &old |
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: api}
      spec: {template: {metadata: {labels: {app: api}}}}
    new: |
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: api}
      spec: {template: {metadata: {labels: {app: web}}}}
    lines: [4]
  - file: app.yaml
    old: *old
    new: |
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: api}
      spec: {selector: {app: web}, template: {metadata: {labels: {app: web}}}}
    lines: []
