summary: A workload's selector matches the labels of its pods
severity: error
effect: invalid
match:
  platform: kubernetes
  group: [apps, batch]
  type: [DaemonSet, Deployment, Job, ReplicaSet, StatefulSet]
each: constraint
when: fact.keyword == "selects"
doubt: >-
  kustomized ? "which labels Kustomize adds"
  : size(owners) > 1 ? "which labels another manager applies" : ""
message: >-
  ${type(key) == string
  ? "The selector asks for " + key + "=" + (self == null ? "" : self) + ", but the pod template has no such label"
  : "The labels of the pod template do not meet this expression of the selector"}
help: Give the pod template this label. The selector of a deployed workload cannot change.
related: [{at: ^.^.^.template.metadata.labels, message: the pods' labels}]
examples:
  - file: app.yaml
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec:
        selector: {matchLabels: {app: api}}
        template: {metadata: {labels: {app: web}}}
    lines: [5]
    message: app=api
  - file: app.yaml
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec:
        selector: {matchLabels: {app: api}}
        template: {metadata: {labels: {app: api, tier: web}}}
    lines: []
