summary: An apply does not change a field that another manager owns
description: >-
  Server-side apply refuses such a change unless it is forced. This rule needs --live, with the
  output of `kubectl get -o yaml --show-managed-fields`, and --manager.
severity: error
effect: conflict
match: {platform: kubernetes}
each: fieldConflict
againstLive: true
when: fact.conflicts
message: >-
  ${field} belongs to ${fact.owners}, and its live value is
  ${fact.live == null ? "empty" : show(fact.live)}: applying ${show(self)} will fail on a conflict
help: >-
  Leave the field out to let its owner keep it, write the live value exactly to share it, or
  force the apply to take it over.
supersedes: [kubernetes/autoscaled-replicas, kubernetes/empty-placeholder]
examples:
  - file: app.yaml
    manager: gitops
    live: &live |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: app
        managedFields:
          - {manager: tuner, operation: Update, fieldsV1: {"f:data": {"f:level": {}}}}
      data: {level: debug}
    new: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: app}
      data: {level: info}
    lines: [4]
    message: data.level belongs to tuner, and its live value is "debug"
  - file: app.yaml
    manager: gitops
    live: *live
    new: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: app}
      data: {level: debug, colour: blue}
    lines: []
