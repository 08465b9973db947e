summary: A strategy changes only after its defaulted rollingUpdate is owned or gone
description: >-
  The server filled in rollingUpdate. Nobody owns it, so an apply leaves it in place, where the new
  type forbids it.
severity: warning
effect: rejected
match: {platform: kubernetes, group: apps, type: [Deployment, StatefulSet]}
at: [spec.strategy.type, spec.updateStrategy.type]
changes: [modified]
when: >-
  oldSelf == "RollingUpdate" && !has(oldWrittenParent.rollingUpdate)
  && (resource.type == "Deployment" || oldWrittenParent.?type.orValue("") == "")
doubt: >-
  resource.type == "Deployment" ? "whether it is applied server-side"
  : "whether it is applied, not replaced"
message: >-
  The strategy becomes ${self}, but the rollingUpdate that the server filled in stays: the update
  will be refused
help: >-
  Apply the old strategy with its rollingUpdate written out first, or change it once with
  `kubectl patch`, setting rollingUpdate to null.
examples:
  - file: app.yaml
    old: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {}
    new: &new |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {strategy: {type: Recreate}}
    lines: [4]
  - file: app.yaml
    old: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {strategy: {rollingUpdate: {maxSurge: 1}}}
    new: *new
    lines: []
