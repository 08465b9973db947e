# What may not change in storage and in stored configuration. Where `emptyDiffers`, the server takes a
# written empty map for a change from the one that it stored.
match: {platform: kubernetes, group: "", type: PersistentVolumeClaim}
fields:
  metadata.annotations["volume.beta.kubernetes.io/storage-class"]:
    omitEmpty: true
    immutable:
      always: true
      # The class may move from here to its field.
      when: >-
        self != null || has(oldObject.spec.storageClassName)
        || object.spec.?storageClassName.orValue(null) != oldSelf
  spec.accessModes: &fixed
    immutable: &claim {reason: Create a claim under a new name and copy the data over.}
  spec.resources: *fixed
  spec.selector: *fixed
  spec.volumeMode: *fixed
  # kubernetes/claim-resized judges this one, since it needs the claim's class.
  spec.resources.requests.storage: {mutable: true}
  spec.volumeName:
    mutable: liveObject != null && oldSelf == null
    immutable:
      - when: oldSelf == null && liveObject == null
        depends: whether the claim is already bound to another volume
      - *claim
  spec.storageClassName:
    mutable: >-
      oldSelf == null && cel.bind(
        noted, oldObject.metadata.?annotations[?"volume.beta.kubernetes.io/storage-class"],
        noted.hasValue() ? noted.value() == self : liveObject != null)
    immutable:
      - when: >-
          oldSelf == null && liveObject == null
          && !oldObject.metadata.?annotations[?"volume.beta.kubernetes.io/storage-class"].hasValue()
        depends: whether the cluster gave the claim another class by default
      - *claim
  spec.volumeAttributesClassName:
    mutable: >-
      liveObject.?status.?phase.orValue("") == "Bound"
      && !(self in [null, ""] && has(liveObject.status.currentVolumeAttributesClassName))
    immutable:
      - when: has(liveObject.status.phase)
        reason: Only a bound claim may change it, and only to another class once one is applied.
      - when: self in [null, ""]
        depends: whether the claim is unbound, or its volume already has the old class
      - depends: whether the claim is still unbound
  # The server keeps a copy under the other name, which takes the place of a dropped value.
  spec.dataSource:
    immutable: *claim
    mutable: >-
      !has(writtenParent.dataSource)
      && (!has(oldWrittenParent.dataSource) || self == null && !has(oldWrittenParent.dataSourceRef))
  spec.dataSourceRef:
    immutable: *claim
    mutable: >-
      !has(writtenParent.dataSourceRef)
      && (!has(oldWrittenParent.dataSourceRef) || self == null && !has(oldWrittenParent.dataSource))
---
match: {platform: kubernetes, group: "", type: PersistentVolume}
fields:
  spec:
    immutable: {reason: 'A volume keeps its source, its mode and its nodes. Create another one.'}
  spec.accessModes: {mutable: true}
  spec.capacity: {mutable: true}
  spec.claimRef: {mutable: true}
  spec.mountOptions: {mutable: true}
  spec.persistentVolumeReclaimPolicy: {mutable: true}
  spec.storageClassName: {mutable: true}
  spec.volumeAttributesClassName: {mutable: self != null}
  spec.csi.controllerExpandSecretRef: {mutable: oldSelf == null}
  spec.nodeAffinity: {mutable: oldSelf == null}
  spec.nodeAffinity.required.nodeSelectorTerms[*].matchExpressions[*].key:
    mutable: >-
      [oldSelf, self] in [
        ["beta.kubernetes.io/arch", "kubernetes.io/arch"],
        ["beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"],
        ["beta.kubernetes.io/os", "kubernetes.io/os"],
        ["failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"],
        ["failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"]]
---
match: {platform: kubernetes, group: storage.k8s.io, type: StorageClass}
fields:
  provisioner: &class
    immutable: &kept {reason: Existing volumes keep their settings. Add a class under a new name.}
  parameters: {immutable: *kept, emptyDiffers: true}
  reclaimPolicy: *class
  volumeBindingMode: *class
---
match: {platform: kubernetes, group: storage.k8s.io, type: VolumeAttributesClass}
fields:
  driverName: {immutable: true}
  parameters:
    immutable: {reason: 'Add a class under a new name, and point the claims at it.'}
---
match: {platform: kubernetes, group: storage.k8s.io, type: CSIDriver}
fields:
  spec.attachRequired: {immutable: true}
  spec.volumeLifecycleModes: {immutable: true}
---
match: {platform: kubernetes, group: storage.k8s.io, type: CSINode}
fields:
  spec.drivers[*].*: {immutable: true}
---
match: {platform: kubernetes, group: storage.k8s.io, type: CSIStorageCapacity}
fields:
  nodeTopology: {immutable: true}
  storageClassName: {immutable: true}
---
match: {platform: kubernetes, group: storage.k8s.io, type: VolumeAttachment}
fields:
  spec: {immutable: true}
---
match: {platform: kubernetes, group: "", type: [ConfigMap, Secret]}
fields:
  immutable:
    immutable: {when: oldSelf == true, reason: 'Once set, the mark stays. Use a new name.'}
---
match: {platform: kubernetes, group: "", type: ConfigMap}
fields:
  data:
    immutable: &sealed
      when: oldObject.?immutable.orValue(false)
      reason: The ConfigMap is marked immutable. Put the new data under a new name.
  binaryData: {immutable: *sealed, emptyDiffers: true}
---
match: {platform: kubernetes, group: "", type: Secret}
fields:
  data: {emptyDiffers: true}
  type: {immutable: true}
