# Where the server's validation differs from its OpenAPI. Conditions belong in ../constraints.
match: {platform: kubernetes}
definitions:
  # Declared as required, though the server takes the zero value or a default.
  io.k8s.api.batch.v1.PodFailurePolicy: &optional {.: {required: null}}
  io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern: {.: {required: [type]}}
  io.k8s.api.core.v1.HTTPHeader: &named {.: {required: [name]}}
  io.k8s.api.core.v1.ISCSIPersistentVolumeSource: &iscsi {.: {required: [targetPortal, iqn]}}
  io.k8s.api.core.v1.ISCSIVolumeSource: *iscsi
  io.k8s.api.core.v1.LimitRangeSpec: *optional
  io.k8s.api.core.v1.NodeSelector: *optional
  io.k8s.api.core.v1.PreferredSchedulingTerm: {.: {required: [weight]}}
  io.k8s.api.core.v1.SleepAction: *optional
  io.k8s.api.core.v1.Sysctl: *named
  io.k8s.api.core.v1.TypedLocalObjectReference: *optional
  io.k8s.api.rbac.v1.RoleRef: {.: {required: [kind, name]}}
  io.k8s.api.resource.v1.DeviceCapacity: *optional
  io.k8s.api.resource.v1.ResourceClaimTemplateSpec: *optional
  io.k8s.api.resource.v1.ResourcePool: {.: {required: [name, resourceSliceCount]}}
  io.k8s.api.storage.v1.CSINodeSpec: *optional
  io.k8s.api.storage.v1.TokenRequest: *optional
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion: *named
  # Dropped unread while their feature gates are off.
  io.k8s.api.core.v1.ClusterTrustBundleProjection: *optional
  io.k8s.api.core.v1.FileKeySelector: *optional
  io.k8s.api.core.v1.PodCertificateProjection: *optional
  io.k8s.api.resource.v1.DeviceTaint: *optional

  # OpenAPI leaves these free because they are a schema or something else.
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrArray: &schema
    .:
      if: {type: object}
      then: {$ref: "#/$defs/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps"}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool: *schema

  io.k8s.apimachinery.pkg.api.resource.Quantity:
    .:
      minLength: 1
      pattern: '^ *[-+]?[0-9]*\.?[0-9]*([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]+)? *$'
      expects: a quantity such as 500m, 2 or 1.5Gi
  io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta:
    labels.*: &label
      maxLength: 63
      pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$'
      expects: letters and digits, with -, _ or . only between them
  io.k8s.api.core.v1.PodSpec:
    containers: {type: array, minItems: 1}
  io.k8s.api.core.v1.Container:
    .: {required: [name, image]}
    name: &dns-label
      maxLength: 63
      pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'
      expects: lower-case letters and digits, with - only between them
  io.k8s.api.core.v1.EnvVar:
    .:
      not:
        required: [value, valueFrom]
        properties: {value: {type: string, minLength: 1}, valueFrom: {type: object}}
      expects: a variable with either value or valueFrom
  io.k8s.api.core.v1.Volume:
    name: *dns-label
  io.k8s.api.core.v1.ContainerPort:
    containerPort: &port {minimum: 1, maximum: 65535}
    name: {maxLength: 15}
  io.k8s.api.core.v1.ServicePort:
    port: *port
  io.k8s.api.core.v1.ServiceSpec:
    selector.*: *label
  io.k8s.api.apps.v1.DeploymentSpec: &replicated
    replicas: {minimum: 0}
  io.k8s.api.apps.v1.StatefulSetSpec: *replicated
  io.k8s.api.batch.v1.JobSpec:
    template.spec: {required: [containers, restartPolicy]}
    template.spec.restartPolicy: {enum: [Never, OnFailure]}
---
match:
  platform: kubernetes
  group: ["", apps, discovery.k8s.io, resource.k8s.io, scheduling.k8s.io, storage.k8s.io]
  type: [ControllerRevision, CSIDriver, CSINode, DeviceClass, EndpointSlice, PriorityClass,
         ResourceClaim, ResourceClaimTemplate]
fields:
  .: {required: null}
---
match:
  platform: kubernetes
  group: ["", admissionregistration.k8s.io, apps, autoscaling, batch, networking.k8s.io, node.k8s.io,
          scheduling.k8s.io, storage.k8s.io]
  type: [ConfigMap, CronJob, DaemonSet, Deployment, Endpoints, HorizontalPodAutoscaler, Ingress,
         IngressClass, Job, LimitRange, MutatingWebhookConfiguration, NetworkPolicy, PersistentVolume,
         PersistentVolumeClaim, Pod, PriorityClass, ReplicaSet, ResourceQuota, RuntimeClass, Secret,
         ServiceAccount, StatefulSet, StorageClass, ValidatingWebhookConfiguration]
fields:
  metadata.name:
    maxLength: 253
    pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$'
    expects: lower-case letters and digits, with - or . only between them
---
match: {platform: kubernetes, group: "", type: [Namespace, Service]}
fields:
  metadata.name:
    maxLength: 63
    pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$'
    expects: lower-case letters and digits, with - only between them
---
match: {platform: kubernetes, group: batch, type: CronJob}
fields:
  # The names of its Jobs are eleven characters longer.
  metadata.name: {maxLength: 52}
---
match: {platform: kubernetes, group: apps, type: [DaemonSet, Deployment, ReplicaSet, StatefulSet]}
fields:
  .: {required: [spec]}
  spec.template.spec.restartPolicy: {enum: [Always, "", null]}
---
match: {platform: kubernetes, group: "", type: Secret}
fields:
  data.*:
    pattern: '^[\r\n]*(([A-Za-z0-9+/][\r\n]*){4})*(([A-Za-z0-9+/][\r\n]*){2}(=[\r\n]*|[A-Za-z0-9+/][\r\n]*)=[\r\n]*)?$'
    expects: base64; plain text belongs under stringData
