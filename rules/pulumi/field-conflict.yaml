summary: An update does not change a field that another manager owns
description: |
  The Kubernetes provider uses server-side apply, which refuses such a change unless it is forced.
  This needs --live, with the output of `kubectl get -o yaml --show-managed-fields`.
severity: error
effect: conflict
match: {platform: pulumi, type: "kubernetes:*"}
each: providerConflict
when: fact.conflicts
message: >-
  ${field} belongs to ${fact.owners}, and its live value is ${show(fact.live)}: the next update
  sends ${show(self)}${fact.ignored ? " in spite of ignoreChanges" : ""} and fails on a conflict
help: >-
  Leave the field out${fact.ignored ? "" : ", list it in ignoreChanges"}, or take it over with the
  annotation pulumi.com/patchForce.
examples:
  - file: Pulumi.yaml
    live: &live |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: app
        managedFields:
          - {manager: tuner, operation: Update, fieldsV1: {"f:data": {"f:level": {}}}}
      data: {level: debug}
    new: |
      resources:
        app:
          type: kubernetes:core/v1:ConfigMap
          properties: {metadata: {name: app}, data: {level: info}}
    lines: [4]
  - file: Pulumi.yaml
    live: *live
    new: |
      resources:
        app:
          type: kubernetes:core/v1:ConfigMap
          properties: {metadata: {name: app}, data: {level: debug}}
    lines: []
