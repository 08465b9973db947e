summary: A CRD keeps the version in which its objects were stored
severity: error
effect: rejected
match: {platform: kubernetes, group: apiextensions.k8s.io, type: CustomResourceDefinition}
at: spec.versions
changes: [modified]
let:
  dropped: >-
    liveObject.?status.?storedVersions.orValue(oldSelf.filter(v, v.storage).map(v, v.name))
    .filter(name, !self.exists(v, v.name == name))
when: dropped != []
doubt: >-
  has(liveObject.status.storedVersions) ? "" : "whether status.storedVersions still lists it"
message: The stored version ${dropped[0]} is gone, and the update will be refused
help: >-
  Make another version the storage version first. Then migrate the stored objects, take the old
  version out of status.storedVersions, and only then remove it.
examples:
  - file: crd.yaml
    old: &old |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        versions: [{name: v1, storage: true}]
    new: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        versions: [{name: v2, storage: true}]
    lines: [5]
  - file: crd.yaml
    old: *old
    new: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        versions: [{name: v1, storage: false}, {name: v2, storage: true}]
    lines: []
