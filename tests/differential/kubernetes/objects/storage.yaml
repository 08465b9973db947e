- {apiVersion: v1, kind: ConfigMap, metadata: {name: open}, data: {a: b}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: sealed}, immutable: true,
   data: {a: b, c: d}, binaryData: {e: Zg==}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: empty}, immutable: true}
- {apiVersion: v1, kind: Secret, metadata: {name: open}, type: example.com/key, data: {a: Yg==}}
- {apiVersion: v1, kind: Secret, metadata: {name: sealed}, immutable: true,
   data: {a: Yg==, c: ZA==}, stringData: {a: b, e: f}}
- {apiVersion: v1, kind: Secret, metadata: {name: typed}, immutable: true, stringData: {a: b}}
- {apiVersion: v1, kind: Secret, metadata: {name: empty}, immutable: true}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: pending}
  spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: bound}
  spec:
    <<: *claim
    storageClassName: fast
    volumeName: disk
    volumeAttributesClassName: gold
    selector: {matchLabels: {disk: ssd}}
    dataSource: {kind: PersistentVolumeClaim, name: origin}
  status: {phase: Bound, capacity: {storage: 2Gi}, currentVolumeAttributesClassName: gold}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: annotated, annotations: {volume.beta.kubernetes.io/storage-class: fast}}
  spec: {<<: *claim, dataSourceRef: {apiGroup: example.com, kind: Seed, name: origin}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: nfs}
  spec:
    <<: &volume {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}
    nfs: {server: files.example, path: /shop}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: csi}
  spec:
    <<: *volume
    volumeAttributesClassName: gold
    claimRef: {namespace: shop, name: data}
    csi: {driver: csi.example.com, volumeHandle: one, volumeAttributes: {tier: hot},
          nodeStageSecretRef: {name: key, namespace: shop}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: local}
  spec:
    <<: *volume
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: In, values: [linux]}]}]
- {apiVersion: v1, kind: PersistentVolume, metadata: {name: host}, spec: {<<: *volume, hostPath: {path: /mnt}}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: plain}, provisioner: csi.example.com}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: tuned}
  provisioner: csi.example.com
  parameters: {type: ssd}
  reclaimPolicy: Retain
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a]}]}]
- {apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, metadata: {name: gold},
   driverName: csi.example.com, parameters: {iops: "3000", tier: hot}}
- {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: csi.example.com},
   spec: {tokenRequests: [{audience: vault}]}}
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: one}
  spec:
    drivers:
      - {name: a.example.com, nodeID: one, topologyKeys: [zone, rack], allocatable: {count: 8}}
      - {name: b.example.com, nodeID: one}
- {apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: zone},
   storageClassName: fast, capacity: 1Ti, nodeTopology: {matchLabels: {zone: a}}}
- {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: disk},
   spec: {attacher: csi.example.com, nodeName: one, source: {persistentVolumeName: disk}}}
