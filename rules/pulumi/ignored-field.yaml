summary: Says what an update sends for an ignored field
description: This needs --live, with the output of `kubectl get -o yaml --show-managed-fields`.
severity: info
effect: drift
match: {platform: pulumi, type: "kubernetes:*"}
each: ignoredField
when: fact.sent in ["dropped", "live"]
message: >-
  ${fact.text} is ${fact.sent == "live" ? "sent with its live value"
  : "dropped from updates, and stays with " + fact.owners}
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
          options: {ignoreChanges: [data.level]}
    lines: [5]
    message: dropped
  - file: Pulumi.yaml
    live: *live
    new: |
      resources:
        app:
          type: kubernetes:core/v1:ConfigMap
          properties: {metadata: {name: app}}
    lines: []
