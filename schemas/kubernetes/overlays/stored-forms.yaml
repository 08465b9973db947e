# `canonical` is the form in which values are compared, and `storedAs` the one in which the server
# gives them back. They differ: 1Gi equals 1073741824, yet each is stored as written. `extended`
# says when the server adds items to a written list.
match: {platform: kubernetes}
definitions:
  io.k8s.apimachinery.pkg.api.resource.Quantity:
    .: {canonical: 'canonicalQuantity(self, 9)', storedAs: 'storedQuantity(self, 9)'}
  # Lists of resources are rounded up to a thousandth.
  io.k8s.api.core.v1.ResourceRequirements: &requirements
    limits.*: &rounded {canonical: 'canonicalQuantity(self, 3)', storedAs: 'storedQuantity(self, 3)'}
    requests.*: *rounded
  io.k8s.api.core.v1.VolumeResourceRequirements: *requirements
  io.k8s.api.core.v1.PersistentVolumeSpec:
    capacity.*: *rounded
  io.k8s.api.core.v1.ResourceQuotaSpec:
    hard.*: *rounded
  io.k8s.api.core.v1.LimitRangeItem:
    default.*: *rounded
    defaultRequest.*: *rounded
    max.*: *rounded
    maxLimitRequestRatio.*: *rounded
    min.*: *rounded

  io.k8s.apimachinery.pkg.apis.meta.v1.Time:
    .: {canonical: 'storedTime(self, "seconds")', storedAs: 'storedTime(self, "seconds")'}
  io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime:
    .: {canonical: 'storedTime(self, "microseconds")', storedAs: 'storedTime(self, "microseconds")'}

  io.k8s.api.admissionregistration.v1.WebhookClientConfig: &bundle
    caBundle: &bytes {canonical: storedBytes(self), storedAs: storedBytes(self)}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig: *bundle
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec: *bundle
  io.k8s.api.certificates.v1.CertificateSigningRequestSpec:
    request: *bytes
    extra: &dropped {storedAs: "null"}
    groups: *dropped
    uid: *dropped
    username: *dropped

  io.k8s.api.core.v1.ServiceSpec:
    sessionAffinityConfig:
      storedAs: 'parent.?sessionAffinity.orValue("") == "ClientIP" ? self : null'
    internalTrafficPolicy: {storedAs: 'parent.?type.orValue("") == "ExternalName" ? null : self'}
  io.k8s.api.discovery.v1.Endpoint:
    deprecatedTopology: *dropped

  # Printed even when they are null.
  io.k8s.api.core.v1.LimitRangeSpec: {limits: &kept {nullable: true}}
  io.k8s.api.core.v1.ProjectedVolumeSource: {sources: *kept}
  io.k8s.api.core.v1.TypedLocalObjectReference: {apiGroup: *kept}
  io.k8s.api.core.v1.TypedObjectReference: {apiGroup: *kept}
  io.k8s.api.batch.v1.PodFailurePolicy: {rules: *kept}
  io.k8s.api.resource.v1.DeviceClaim: {requests: *kept}
  io.k8s.api.storage.v1.CSINodeDriver: {topologyKeys: *kept}
  io.k8s.api.storage.v1.CSINodeSpec: {drivers: *kept}

  # Behind feature gates that are off by default, so a server drops them.
  io.k8s.api.core.v1.PodSpec:
    hostnameOverride: &gated {storedAs: "null", mutable: true}
    overhead.*: *rounded
    containers[*].restartPolicy: {storedAs: "null", canonical: "null"}
    serviceAccount:
      storedAs: 'parent.?serviceAccountName.orValue("") == "" ? self : parent.serviceAccountName'
  io.k8s.api.core.v1.Container:
    restartPolicy: {canonical: &sidecar 'self == "Always" ? self : null', storedAs: *sidecar}
    restartPolicyRules: *gated
  io.k8s.api.core.v1.EnvVarSource:
    fileKeyRef: *gated
  io.k8s.api.core.v1.Volume:
    .: {mutable: 'self == null ? has(oldSelf.image) : oldSelf == null && has(self.image)'}
    image: {storedAs: "null", mutable: self != null && oldSelf != null}
  io.k8s.api.core.v1.VolumeProjection:
    clusterTrustBundle: *gated
    podCertificate: *gated
  io.k8s.api.core.v1.Lifecycle:
    .: {canonical: 'has(self.stopSignal) && size(self) == 1 ? null : self'}
    stopSignal: *gated
  io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy:
    maxUnavailable: *gated
  io.k8s.api.autoscaling.v2.HPAScalingRules:
    tolerance: *gated
  io.k8s.api.coordination.v1.LeaseSpec:
    preferredHolder: *gated
    strategy: *gated
  io.k8s.api.storage.v1.CSIDriverSpec:
    nodeAllocatableUpdatePeriodSeconds: *gated
  io.k8s.api.resource.v1.DeviceClassSpec:
    extendedResourceName: *gated
  io.k8s.api.resource.v1.DeviceCapacity:
    requestPolicy: *gated
  io.k8s.api.resource.v1.ExactDeviceRequest: &request
    capacity: *gated
  io.k8s.api.resource.v1.DeviceSubRequest: *request
  io.k8s.api.resource.v1.ResourceSliceSpec:
    perDeviceNodeSelection: *gated
    sharedCounters: *gated
    devices: *kept
  io.k8s.api.resource.v1.Device:
    allNodes: *gated
    allowMultipleAllocations: *gated
    bindingConditions: *gated
    bindingFailureConditions: *gated
    bindsToNode: *gated
    consumesCounters: *gated
    nodeName: *gated
    nodeSelector: *gated
    taints: *gated
---
# The server sets these itself, in custom resources too.
match: {platform: kubernetes}
fields:
  metadata.creationTimestamp: &own {storedAs: "null", ignore: true}
  metadata.deletionGracePeriodSeconds: *own
  metadata.deletionTimestamp: *own
  metadata.generation: *own
  metadata.managedFields: *own
  metadata.resourceVersion: *own
  metadata.selfLink: *own
  metadata.uid: *own
  metadata.namespace: {storedAs: 'resource.namespace == "" ? null : self'}
---
match: {platform: kubernetes, group: "", type: Secret}
fields:
  data: {sensitive: true}
  stringData: {sensitive: true, storedAs: "null"}
  metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"]: {sensitive: true}
  data.*:
    default: ""
    canonical: storedBytes(self)
    storedAs: secretData(object)[key]
---
match: {platform: kubernetes, group: "", type: ConfigMap}
fields:
  binaryData.*: {default: "", canonical: storedBytes(self), storedAs: storedBytes(self)}
---
match: {platform: kubernetes, group: "", type: Namespace}
fields:
  metadata.labels["kubernetes.io/metadata.name"]: {storedAs: object.metadata.name}
  spec.finalizers: {extended: '!("kubernetes" in self)'}
---
match: {platform: kubernetes, group: "", type: Node}
fields:
  # A node registers itself with its status.
  .: {x-kubernetes-status-subresource: false}
  spec:
    canonical: >-
      has(self.podCIDR) && self.podCIDRs[0] != self.podCIDR
      ? merged(self, {"podCIDRs": [self.podCIDR]}) : self
  spec.configSource: {storedAs: "null"}
  spec.taints: {extended: '!self.exists(taint, taint.key == "node.kubernetes.io/not-ready")'}
---
match: {platform: kubernetes, group: "", type: ServiceAccount}
fields:
  secrets[*].*: {storedAs: 'key == "name" ? self : null'}
---
match: {platform: kubernetes, group: "", type: Pod}
fields:
  spec.terminationGracePeriodSeconds:
    canonical: &positive 'self < 0 ? 1 : self'
    storedAs: *positive
  # Admission adds two tolerations and the token of the service account.
  spec.tolerations: {extended: size(stored.spec.tolerations) > size(self)}
  spec.volumes: &token
    extended: >-
      object.spec.?automountServiceAccountToken.orValue(true)
      && !object.spec.?volumes.orValue([]).exists(v, v.name.startsWith("kube-api-access-"))
  spec.containers[*].volumeMounts: *token
  spec.initContainers[*].volumeMounts: *token
---
match: {platform: kubernetes, group: "", type: PersistentVolumeClaim}
fields:
  metadata.finalizers: {extended: '!("kubernetes.io/pvc-protection" in self)'}
  spec.dataSource:
    canonical: >-
      [self.?apiGroup.orValue(""), self.?kind.orValue("")] in [
        ["", "PersistentVolumeClaim"], ["snapshot.storage.k8s.io", "VolumeSnapshot"]] ? self : null
    storedAs: 'has(parent.dataSourceRef) || has(stored.spec.dataSource) ? self : null'
  spec.dataSourceRef:
    canonical: &local 'self.?namespace.orValue("") == "" ? self : null'
    storedAs: *local
---
match: {platform: kubernetes, group: "", type: PersistentVolume}
fields:
  metadata.finalizers: {extended: '!("kubernetes.io/pv-protection" in self)'}
---
match: {platform: kubernetes, group: apps, type: StatefulSet}
fields:
  spec.volumeClaimTemplates[*].apiVersion: {storedAs: '"v1"'}
  spec.volumeClaimTemplates[*].kind: {storedAs: '"PersistentVolumeClaim"'}
---
match: {platform: kubernetes, group: apps, type: DaemonSet}
fields:
  metadata.annotations["deprecated.daemonset.template.generation"]: {storedAs: "null"}
---
match: {platform: kubernetes, group: rbac.authorization.k8s.io, type: [ClusterRole, Role]}
fields:
  rules: {nullable: true}
---
match: {platform: kubernetes, group: discovery.k8s.io, type: EndpointSlice}
fields:
  endpoints: {nullable: true}
  ports: {nullable: true}
