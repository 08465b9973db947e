summary: A mapping in a custom resource is removed, not emptied
description: >-
  When server-side apply takes the last key out of a mapping that the manifest still names, it leaves
  null there, and the CRD's schema refuses null.
severity: error
effect: rejected
match: {platform: kubernetes, group: "*.*"}
at: "**"
changes: [modified]
when: >-
  schema.?type.orValue("") == "object" && size(path) > 0 && !has(schema.default)
  && path.all(step, type(step) == string)
  && schema[?"x-kubernetes-map-type"].orValue("") != "atomic"
  && known(writtenParent) && known(oldWrittenParent)
  && type(writtenParent) == map && writtenParent[?key] == optional.of({})
  && type(oldWrittenParent) == map && size(oldWrittenParent[?key].orValue({})) > 0
doubt: '"whether it is applied on the server side, and is neither shared nor part of an atomic value"'
message: ${field} becomes empty, which the server takes for null and refuses
help: Leave ${field} out.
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
                  tags: {type: object, additionalProperties: {type: string}}
    old: &old |
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: main}
      tags: {team: shop}
    new: |
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: main}
      tags: {}
    lines: [4]
  - file: pool.yaml
    schema: *crd
    old: *old
    new: |
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: main}
    lines: []
