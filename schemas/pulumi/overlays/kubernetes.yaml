# The changes for which Pulumi's Kubernetes provider, version 4, replaces an object. They lie over
# the Kubernetes schemas, so a change to any other immutable field is refused.
match: {platform: pulumi, type: ["kubernetes:*/v*:*"]}
fields:
  metadata.name: &replaced {immutable: {effect: replaced}}
  metadata.namespace: *replaced
---
match: {platform: pulumi, type: ["kubernetes:apps/*:Deployment", "kubernetes:apps/*:DaemonSet"]}
fields:
  spec.selector: {immutable: {effect: replaced}}
---
match: {platform: pulumi, type: ["kubernetes:apps/*:StatefulSet"]}
fields:
  spec.podManagementPolicy: &replaced {immutable: {effect: replaced}}
  spec.revisionHistoryLimit: *replaced
  spec.selector: *replaced
  spec.serviceName: *replaced
  spec.volumeClaimTemplates: *replaced
---
match: {platform: pulumi, type: ["kubernetes:batch/*:Job"]}
fields:
  .: {disposable: true}
  spec.completions: &replaced {immutable: {effect: replaced}}
  spec.parallelism: *replaced
  spec.selector: *replaced
  spec.template: *replaced
---
match: {platform: pulumi, type: ["kubernetes:rbac.authorization.k8s.io/*Binding"]}
fields:
  .: {disposable: true}
  roleRef: {immutable: {effect: replaced}}
---
match: {platform: pulumi, type: ["kubernetes:storage.k8s.io/v1:StorageClass"]}
fields:
  parameters: &replaced {immutable: {effect: replaced}}
  provisioner: *replaced
---
match: {platform: pulumi, type: ["kubernetes:core/v1:Service"]}
fields:
  spec.clusterIP: {immutable: {effect: replaced}}
---
match: {platform: pulumi, type: ["kubernetes:core/v1:ResourceQuota"]}
fields:
  spec.scopes: {immutable: {effect: replaced}}
---
match: {platform: pulumi, type: ["kubernetes:core/v1:PersistentVolumeClaim"]}
fields:
  spec.accessModes: &replaced {immutable: {effect: replaced}}
  spec.selector: *replaced
  spec.storageClassName: *replaced
  spec.volumeName: *replaced
---
match: {platform: pulumi, type: ["kubernetes:core/v1:PersistentVolume"]}
fields:
  spec.awsElasticBlockStore: &replaced {immutable: {effect: replaced}}
  spec.azureDisk: *replaced
  spec.azureFile: *replaced
  spec.cephfs: *replaced
  spec.cinder: *replaced
  spec.csi: *replaced
  spec.fc: *replaced
  spec.flexVolume: *replaced
  spec.flocker: *replaced
  spec.gcePersistentDisk: *replaced
  spec.glusterfs: *replaced
  spec.hostPath: *replaced
  spec.iscsi: *replaced
  spec.local: *replaced
  spec.nfs: *replaced
  spec.photonPersistentDisk: *replaced
  spec.portworxVolume: *replaced
  spec.quobyte: *replaced
  spec.rbd: *replaced
  spec.scaleIO: *replaced
  spec.storageos: *replaced
  spec.vsphereVolume: *replaced
---
match: {platform: pulumi, type: ["kubernetes:core/v1:Pod"]}
fields:
  .: {disposable: true}
  spec.affinity: &replaced {immutable: {effect: replaced}}
  spec.automountServiceAccountToken: *replaced
  spec.dnsConfig: *replaced
  spec.dnsPolicy: *replaced
  spec.enableServiceLinks: *replaced
  spec.hostAliases: *replaced
  spec.hostIPC: *replaced
  spec.hostNetwork: *replaced
  spec.hostPID: *replaced
  spec.hostname: *replaced
  spec.imagePullSecrets: *replaced
  spec.nodeName: *replaced
  spec.nodeSelector: *replaced
  spec.overhead: *replaced
  spec.preemptionPolicy: *replaced
  spec.priority: *replaced
  spec.priorityClassName: *replaced
  spec.readinessGates: *replaced
  spec.restartPolicy: *replaced
  spec.runtimeClassName: *replaced
  spec.schedulerName: *replaced
  spec.securityContext: *replaced
  spec.serviceAccount: *replaced
  spec.serviceAccountName: *replaced
  spec.shareProcessNamespace: *replaced
  spec.subdomain: *replaced
  spec.terminationGracePeriodSeconds: *replaced
  spec.volumes: *replaced
definitions:
  io.k8s.api.core.v1.Container:
    args: *replaced
    command: *replaced
    env: *replaced
    image: *replaced
    imagePullPolicy: *replaced
    lifecycle: *replaced
    livenessProbe: *replaced
    ports: *replaced
    readinessProbe: *replaced
    resources: *replaced
    securityContext: *replaced
    stdin: *replaced
    stdinOnce: *replaced
    terminationMessagePath: *replaced
    terminationMessagePolicy: *replaced
    tty: *replaced
    volumeDevices: *replaced
    volumeMounts: *replaced
    workingDir: *replaced
---
match: {platform: pulumi, type: ["kubernetes:core/v1:ConfigMap"]}
fields:
  .: {disposable: true}
  data: &data
    immutable:
      effect: replaced
      when: "!resource.enableConfigMapMutable || has(object.immutable) && object.immutable == true"
  binaryData: *data
---
match: {platform: pulumi, type: ["kubernetes:core/v1:Secret"]}
fields:
  .: {disposable: true}
  type: {immutable: {effect: replaced}}
  data: &data
    immutable:
      effect: replaced
      when: "!resource.enableSecretMutable || has(object.immutable) && object.immutable == true"
  stringData: *data
