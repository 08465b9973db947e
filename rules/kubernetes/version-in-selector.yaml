summary: A selector holds no label that changes with each release
description: A selector is immutable, so the first release that changes this label is refused.
severity: warning
effect: policy
match: {platform: kubernetes, group: apps, type: [DaemonSet, Deployment, ReplicaSet, StatefulSet]}
at:
  - spec.selector.matchLabels["app.kubernetes.io/version"]
  - spec.selector.matchLabels.version
  - spec.selector.matchLabels["helm.sh/chart"]
  - spec.selector.matchLabels.chart
  - spec.volumeClaimTemplates[*].metadata.labels.*
when: key in ["app.kubernetes.io/version", "version", "helm.sh/chart", "chart"]
# `version: v2` tells two workloads apart, and so does a version that is part of the name.
require: >-
  type(self) != string || !self.matches("[0-9]\\.[0-9]")
  || resource.name.contains(self) || resource.name.contains(self.replace(".", "-"))
message: >-
  The label ${key} changes with each release, but spec.${path[1]} is immutable: the next release
  will be refused
help: >-
  Keep the label on the pod template alone. If the workload is already deployed, taking it out here
  means recreating the workload once.
examples:
  - file: app.yaml
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec:
        selector: {matchLabels: {app.kubernetes.io/version: 1.4.0}}
    lines: [5]
  - file: app.yaml
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api-v2}
      spec:
        selector: {matchLabels: {app: api, version: v2}}
    lines: []
