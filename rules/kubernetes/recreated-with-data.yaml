summary: An object that holds data is not recreated to get past an immutable field
severity: error
effect: replaced
match: {platform: kubernetes, type: [CustomResourceDefinition, PersistentVolume, PersistentVolumeClaim]}
keyword: immutable
changes: [added, removed, modified]
when: lifecycle.recreated && lifecycle.holdsData
message: >-
  ${change.summary}, which is immutable, so its tool will delete and recreate ${resource.address}
  and lose its data
help: Restore the old value, or move the data first.
examples:
  - file: claim.yaml
    old: &old |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
      spec: {storageClassName: slow}
    new: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
      spec: {storageClassName: fast}
    lines: [4]
  - {file: claim.yaml, old: *old, new: *old, lines: []}
