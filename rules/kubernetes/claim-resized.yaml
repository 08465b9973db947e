summary: A claim only grows, and only where its class allows that
severity: error
effect: rejected
match: {platform: kubernetes, group: "", type: PersistentVolumeClaim}
at: spec.resources.requests.storage
changes: [modified]
againstLive: true
with:
  storageClass:
    type: StorageClass
    equals: object.spec.?storageClassName.orValue(liveObject.?spec.?storageClassName.orValue(""))
let:
  shrinks: isLessQuantity(self, oldSelf)
  isFixed: >-
    object.spec.?storageClassName.orValue("default") == ""
    || storageClass != null && !storageClass.?allowVolumeExpansion.orValue(false)
  isUnbound: liveObject.?status.?phase.orValue("Bound") != "Bound"
  isBound: has(liveObject.status.capacity.storage) && !isUnbound
require: >-
  isBound && (shrinks ? isLessQuantity(liveObject.status.capacity.storage, self)
    : !isFixed && storageClass != null)
doubt: >-
  isUnbound || (shrinks ? isBound : isFixed) ? ""
  : shrinks ? "whether the volume has reached the old size"
  : storageClass != null ? "whether the claim is still unbound"
  : isBound ? "whether its class lacks allowVolumeExpansion"
  : "whether the claim is unbound or its class lacks allowVolumeExpansion"
message: >-
  The claim ${shrinks ? "shrinks" : "grows"} from ${oldSelf} to ${self},
  ${isUnbound ? "but is not bound: the update will" : shrinks ? "and the update will"
  : isFixed ? "but has no class that allows expansion: the update will" : "and the update may"}
  be refused
help: >-
  ${shrinks ? "A volume cannot shrink. Create a smaller claim and copy the data over."
  : "A claim can grow once it is bound, if its StorageClass sets allowVolumeExpansion."}
related: [{with: storageClass, at: allowVolumeExpansion, message: its class}]
examples:
  - file: claim.yaml
    old: &old |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec: {storageClassName: fixed, resources: {requests: {storage: 1Gi}}}
    new: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec: {storageClassName: fixed, resources: {requests: {storage: 2Gi}}}
    files:
      class.yaml: |
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: fixed}
        provisioner: csi.example.com
    lines: [4]
    message: has no class that allows expansion
  - file: claim.yaml
    old: *old
    new: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec: {storageClassName: fixed, resources: {requests: {storage: 1024Mi}}}
    lines: []
