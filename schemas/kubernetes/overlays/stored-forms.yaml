# `canonical` is the form in which values are compared, and `storedAs` the one in which the server
# gives them back. They differ: 1Gi equals 1073741824, yet each is stored as written.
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

  # Behind feature gates that are off by default, so a server drops them.
  io.k8s.api.core.v1.PodSpec:
    hostnameOverride: &gated {storedAs: "null", mutable: true}
    overhead.*: *rounded
    serviceAccount:
      storedAs: 'parent.?serviceAccountName.orValue("") == "" ? self : parent.serviceAccountName'
  io.k8s.api.core.v1.Container:
    restartPolicy: {storedAs: 'self == "Always" ? self : null'}
    restartPolicyRules: *gated
  io.k8s.api.core.v1.EnvVarSource:
    fileKeyRef: *gated
  io.k8s.api.core.v1.Volume:
    image: *gated
  io.k8s.api.core.v1.VolumeProjection:
    clusterTrustBundle: *gated
    podCertificate: *gated
  io.k8s.api.core.v1.Lifecycle:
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
  io.k8s.api.resource.v1.DeviceConstraint:
    distinctAttribute: *gated
  io.k8s.api.resource.v1.ExactDeviceRequest: &request
    capacity: *gated
    tolerations: *gated
  io.k8s.api.resource.v1.DeviceSubRequest: *request
  io.k8s.api.resource.v1.ResourceSliceSpec:
    perDeviceNodeSelection: *gated
    sharedCounters: *gated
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
    canonical: storedBytes(self)
    storedAs: secretData(object)[key]
---
match: {platform: kubernetes, group: "", type: ConfigMap}
fields:
  binaryData.*: {canonical: storedBytes(self), storedAs: storedBytes(self)}
---
match: {platform: kubernetes, group: "", type: Namespace}
fields:
  metadata.labels["kubernetes.io/metadata.name"]: {storedAs: object.metadata.name}
---
match: {platform: kubernetes, group: "", type: Node}
fields:
  # A node registers itself with its status.
  .: {x-kubernetes-status-subresource: false}
  spec.configSource: {storedAs: "null"}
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
---
match: {platform: kubernetes, group: "", type: PersistentVolumeClaim}
fields:
  spec.dataSource:
    storedAs: >-
      has(parent.dataSourceRef) || [self.?apiGroup.orValue(""), self.?kind.orValue("")] in [
        ["", "PersistentVolumeClaim"], ["snapshot.storage.k8s.io", "VolumeSnapshot"]] ? self : null
  spec.dataSourceRef: {storedAs: 'self.?namespace.orValue("") == "" ? self : null'}
---
match: {platform: kubernetes, group: apps, type: DaemonSet}
fields:
  metadata.annotations["deprecated.daemonset.template.generation"]: {storedAs: "null"}
