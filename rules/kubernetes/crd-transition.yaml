summary: A custom resource changes only as its CRD allows
description: >-
  These are the x-kubernetes-validations that name oldSelf. A plain `self == oldSelf` on a scalar
  or a collection of scalars is the keyword `immutable`, which core/immutable-changed reports.
severity: error
effect: rejected
match: {platform: kubernetes, group: "*.*"}
each: crdTransition
changes: [modified]
againstLive: true
require: fact.holds
message: >-
  ${fact.change == "" ? fact.field + " is" : fact.change + ", which is"} refused by a rule of its
  CRD: ${fact.message}
help: Keep to what the rule allows, or delete and recreate the resource.
supersedes: [core/immutable-changed]
examples:
  - file: disk.yaml
    schema: &crd |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: disks.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Disk, plural: disks}
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  size:
                    type: string
                    x-kubernetes-validations:
                      - rule: "!quantity(self).isLessThan(quantity(oldSelf))"
                        message: a disk only grows
    old: &old |
      apiVersion: example.com/v1
      kind: Disk
      metadata: {name: main}
      size: 1Gi
    new: |
      apiVersion: example.com/v1
      kind: Disk
      metadata: {name: main}
      size: 900Mi
    lines: [4]
    message: a disk only grows
  - file: disk.yaml
    schema: *crd
    old: *old
    new: |
      apiVersion: example.com/v1
      kind: Disk
      metadata: {name: main}
      size: 1024Mi
    lines: []
