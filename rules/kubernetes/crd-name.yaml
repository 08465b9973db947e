summary: A CRD is named after its plural and its group
severity: error
effect: invalid
match: {platform: kubernetes, group: apiextensions.k8s.io, type: CustomResourceDefinition}
at: metadata.name
when: has(object.spec.names.plural) && has(object.spec.group)
require: self == object.spec.names.plural + "." + object.spec.group
doubt: 'kustomized ? "what Kustomize makes of it" : ""'
message: >-
  The name of this CRD must be ${object.spec.names.plural}.${object.spec.group}, its plural and its
  group
examples:
  - file: crd.yaml
    new: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widget.example.com}
      spec: {group: example.com, names: {kind: Widget, plural: widgets}}
    lines: [3]
    message: must be widgets.example.com
  - file: crd.yaml
    new: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec: {group: example.com, names: {kind: Widget, plural: widgets}}
    lines: []
