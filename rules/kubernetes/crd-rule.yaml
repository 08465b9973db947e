summary: A custom resource meets the rules of its CRD
description: The server evaluates each of the CRD's x-kubernetes-validations, and so does this rule.
severity: error
effect: invalid
# The group of a custom resource has a dot.
match: {platform: kubernetes, group: "*.*"}
each: crdRule
require: fact.holds
message: "${fact.field} breaks a rule of its CRD: ${fact.message}"
examples:
  - file: pool.yaml
    schema: &crd |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: pools.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Pool, plural: pools}
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  spec:
                    type: object
                    properties: {least: {type: integer}, most: {type: integer, default: 3}}
                    x-kubernetes-validations:
                      - {rule: self.least <= self.most, fieldPath: .least, message: above most}
    new: |
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: main}
      spec:
        least: 5
    lines: [5]
    message: above most
  - file: pool.yaml
    schema: *crd
    new: |
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: main}
      spec:
        least: 2
    lines: []
