summary: The Kubernetes provider can follow each path in ignoreChanges
description: |
  When something else changes, the provider drops an ignored field or sends its live value. It can
  do so only for plain dotted paths. For an index, a wildcard, a key with a character other than a
  letter, digit or underscore, and for any path in a CustomResourceDefinition, it sends the last input.
severity: warning
effect: ineffective
match: {platform: pulumi, type: "kubernetes:*"}
each: ignoredField
when: fact.sent == "stale"
message: >-
  the provider cannot follow ${fact.text}, so every update sends the stale value from the last
  deployment, which conflicts with or undoes another manager's change
help: >-
  Leave the field out of the program${fact.enclosing == "" ? "" : ", or ignore all of " + fact.enclosing}.
examples:
  - file: Pulumi.yaml
    new: |
      resources:
        web:
          type: kubernetes:core/v1:Pod
          properties: {spec: {containers: [{name: web, image: web}]}}
          options: {ignoreChanges: ["spec.containers[0].image"]}
    lines: [5]
  - file: Pulumi.yaml
    new: |
      resources:
        web:
          type: kubernetes:core/v1:Pod
          properties: {spec: {containers: [{name: web, image: web}]}}
          options: {ignoreChanges: [spec.containers]}
    lines: []
