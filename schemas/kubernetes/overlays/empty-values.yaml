# The scalar fields in which the server cannot tell "", 0 or false from no value. OpenAPI does not
# say which they are: in the Go types of 1.34 they are `omitempty` and no pointer.
match: {platform: kubernetes}
definitions:
  io.k8s.api.admissionregistration.v1.ParamKind: {apiVersion: &omit {omitEmpty: true}, kind: *omit}
  io.k8s.api.admissionregistration.v1.ParamRef: {name: *omit, namespace: *omit}
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec: {policyName: *omit}
  io.k8s.api.admissionregistration.v1.Validation: {message: *omit, messageExpression: *omit}
  io.k8s.api.admissionregistration.v1.WebhookClientConfig: {caBundle: *omit}
  io.k8s.api.apps.v1.DaemonSetSpec: {minReadySeconds: *omit}
  io.k8s.api.apps.v1.DaemonSetUpdateStrategy: {type: *omit}
  io.k8s.api.apps.v1.DeploymentSpec: {minReadySeconds: *omit, paused: *omit}
  io.k8s.api.apps.v1.DeploymentStrategy: {type: *omit}
  io.k8s.api.apps.v1.ReplicaSetSpec: {minReadySeconds: *omit}
  io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy:
    {whenDeleted: *omit, whenScaled: *omit}
  io.k8s.api.apps.v1.StatefulSetSpec: {podManagementPolicy: *omit, minReadySeconds: *omit}
  io.k8s.api.apps.v1.StatefulSetUpdateStrategy: {type: *omit}
  io.k8s.api.autoscaling.v1.CrossVersionObjectReference: {apiVersion: *omit}
  io.k8s.api.autoscaling.v2.CrossVersionObjectReference: {apiVersion: *omit}
  io.k8s.api.batch.v1.CronJobSpec: {concurrencyPolicy: *omit}
  io.k8s.api.certificates.v1.CertificateSigningRequestSpec: {username: *omit, uid: *omit}
  io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource:
    {fsType: *omit, partition: *omit, readOnly: *omit}
  io.k8s.api.core.v1.AzureFilePersistentVolumeSource: {readOnly: *omit}
  io.k8s.api.core.v1.AzureFileVolumeSource: {readOnly: *omit}
  io.k8s.api.core.v1.CSIPersistentVolumeSource: {readOnly: *omit, fsType: *omit}
  io.k8s.api.core.v1.CephFSPersistentVolumeSource:
    {path: *omit, user: *omit, secretFile: *omit, readOnly: *omit}
  io.k8s.api.core.v1.CephFSVolumeSource:
    {path: *omit, user: *omit, secretFile: *omit, readOnly: *omit}
  io.k8s.api.core.v1.CinderPersistentVolumeSource: {fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.CinderVolumeSource: {fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.ConfigMapEnvSource: {name: *omit}
  io.k8s.api.core.v1.ConfigMapKeySelector: {name: *omit}
  io.k8s.api.core.v1.ConfigMapNodeConfigSource: {uid: *omit, resourceVersion: *omit}
  io.k8s.api.core.v1.ConfigMapProjection: {name: *omit}
  io.k8s.api.core.v1.ConfigMapVolumeSource: {name: *omit}
  io.k8s.api.core.v1.Container:
    {image: *omit, workingDir: *omit, terminationMessagePath: *omit,
     terminationMessagePolicy: *omit, imagePullPolicy: *omit, stdin: *omit, stdinOnce: *omit,
     tty: *omit}
  io.k8s.api.core.v1.ContainerPort: {name: *omit, hostPort: *omit, protocol: *omit, hostIP: *omit}
  io.k8s.api.core.v1.ContainerRestartRule: {action: *omit}
  io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes: {operator: *omit}
  io.k8s.api.core.v1.EmptyDirVolumeSource: {medium: *omit}
  io.k8s.api.core.v1.EndpointAddress: {hostname: *omit}
  io.k8s.api.core.v1.EndpointPort: {name: *omit, protocol: *omit}
  io.k8s.api.core.v1.EnvFromSource: {prefix: *omit}
  io.k8s.api.core.v1.EnvVar: {value: *omit}
  io.k8s.api.core.v1.EphemeralContainer:
    {image: *omit, workingDir: *omit, terminationMessagePath: *omit,
     terminationMessagePolicy: *omit, imagePullPolicy: *omit, stdin: *omit, stdinOnce: *omit,
     tty: *omit, targetContainerName: *omit}
  io.k8s.api.core.v1.EventSeries: {count: *omit}
  io.k8s.api.core.v1.EventSource: {component: *omit, host: *omit}
  io.k8s.api.core.v1.FCVolumeSource: {fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.FlexPersistentVolumeSource: {fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.FlexVolumeSource: {fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.FlockerVolumeSource: {datasetName: *omit, datasetUUID: *omit}
  io.k8s.api.core.v1.GCEPersistentDiskVolumeSource:
    {fsType: *omit, partition: *omit, readOnly: *omit}
  io.k8s.api.core.v1.GitRepoVolumeSource: {revision: *omit, directory: *omit}
  io.k8s.api.core.v1.GlusterfsPersistentVolumeSource: {readOnly: *omit}
  io.k8s.api.core.v1.GlusterfsVolumeSource: {readOnly: *omit}
  io.k8s.api.core.v1.HTTPGetAction: {path: *omit, host: *omit, scheme: *omit}
  io.k8s.api.core.v1.ISCSIPersistentVolumeSource:
    {iscsiInterface: *omit, fsType: *omit, readOnly: *omit, chapAuthDiscovery: *omit,
     chapAuthSession: *omit}
  io.k8s.api.core.v1.ISCSIVolumeSource:
    {iscsiInterface: *omit, fsType: *omit, readOnly: *omit, chapAuthDiscovery: *omit,
     chapAuthSession: *omit}
  io.k8s.api.core.v1.ImageVolumeSource: {reference: *omit, pullPolicy: *omit}
  io.k8s.api.core.v1.LocalObjectReference: {name: *omit}
  io.k8s.api.core.v1.NFSVolumeSource: {readOnly: *omit}
  io.k8s.api.core.v1.NodeSpec:
    {podCIDR: *omit, providerID: *omit, unschedulable: *omit, externalID: *omit}
  io.k8s.api.core.v1.ObjectFieldSelector: {apiVersion: *omit}
  io.k8s.api.core.v1.ObjectReference:
    {kind: *omit, namespace: *omit, name: *omit, uid: *omit, apiVersion: *omit,
     resourceVersion: *omit, fieldPath: *omit}
  io.k8s.api.core.v1.PersistentVolumeClaimSpec: {volumeName: *omit}
  io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource: {readOnly: *omit}
  io.k8s.api.core.v1.PersistentVolumeSpec:
    {persistentVolumeReclaimPolicy: *omit, storageClassName: *omit}
  io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource: {fsType: *omit}
  io.k8s.api.core.v1.PodCertificateProjection:
    {signerName: *omit, keyType: *omit, credentialBundlePath: *omit, keyPath: *omit,
     certificateChainPath: *omit}
  io.k8s.api.core.v1.PodDNSConfigOption: {name: *omit}
  io.k8s.api.core.v1.PodSpec:
    {restartPolicy: *omit, dnsPolicy: *omit, serviceAccountName: *omit, serviceAccount: *omit,
     nodeName: *omit, hostNetwork: *omit, hostPID: *omit, hostIPC: *omit, hostname: *omit,
     subdomain: *omit, schedulerName: *omit, priorityClassName: *omit}
  io.k8s.api.core.v1.PortworxVolumeSource: {fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.Probe:
    {initialDelaySeconds: *omit, timeoutSeconds: *omit, periodSeconds: *omit,
     successThreshold: *omit, failureThreshold: *omit}
  io.k8s.api.core.v1.QuobyteVolumeSource:
    {readOnly: *omit, user: *omit, group: *omit, tenant: *omit}
  io.k8s.api.core.v1.RBDPersistentVolumeSource:
    {fsType: *omit, pool: *omit, user: *omit, keyring: *omit, readOnly: *omit}
  io.k8s.api.core.v1.RBDVolumeSource:
    {fsType: *omit, pool: *omit, user: *omit, keyring: *omit, readOnly: *omit}
  io.k8s.api.core.v1.ReplicationControllerSpec: {minReadySeconds: *omit}
  io.k8s.api.core.v1.ResourceClaim: {request: *omit}
  io.k8s.api.core.v1.ResourceFieldSelector: {containerName: *omit}
  io.k8s.api.core.v1.SELinuxOptions: {user: *omit, role: *omit, type: *omit, level: *omit}
  io.k8s.api.core.v1.ScaleIOPersistentVolumeSource:
    {sslEnabled: *omit, protectionDomain: *omit, storagePool: *omit, storageMode: *omit,
     volumeName: *omit, fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.ScaleIOVolumeSource:
    {sslEnabled: *omit, protectionDomain: *omit, storagePool: *omit, storageMode: *omit,
     volumeName: *omit, fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.SecretEnvSource: {name: *omit}
  io.k8s.api.core.v1.SecretKeySelector: {name: *omit}
  io.k8s.api.core.v1.SecretProjection: {name: *omit}
  io.k8s.api.core.v1.SecretReference: {name: *omit, namespace: *omit}
  io.k8s.api.core.v1.SecretVolumeSource: {secretName: *omit}
  io.k8s.api.core.v1.ServiceAccountTokenProjection: {audience: *omit}
  io.k8s.api.core.v1.ServicePort: {name: *omit, protocol: *omit, nodePort: *omit}
  io.k8s.api.core.v1.ServiceSpec:
    {clusterIP: *omit, type: *omit, sessionAffinity: *omit, loadBalancerIP: *omit,
     externalName: *omit, externalTrafficPolicy: *omit, healthCheckNodePort: *omit,
     publishNotReadyAddresses: *omit}
  io.k8s.api.core.v1.StorageOSPersistentVolumeSource:
    {volumeName: *omit, volumeNamespace: *omit, fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.StorageOSVolumeSource:
    {volumeName: *omit, volumeNamespace: *omit, fsType: *omit, readOnly: *omit}
  io.k8s.api.core.v1.TCPSocketAction: {host: *omit}
  io.k8s.api.core.v1.Taint: {value: *omit}
  io.k8s.api.core.v1.Toleration: {key: *omit, operator: *omit, value: *omit, effect: *omit}
  io.k8s.api.core.v1.VolumeMount: {readOnly: *omit, subPath: *omit, subPathExpr: *omit}
  io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource:
    {fsType: *omit, storagePolicyName: *omit, storagePolicyID: *omit}
  io.k8s.api.flowcontrol.v1.ResourcePolicyRule: {clusterScope: *omit}
  io.k8s.api.networking.v1.HTTPIngressPath: {path: *omit}
  io.k8s.api.networking.v1.IngressClassSpec: {controller: *omit}
  io.k8s.api.networking.v1.IngressRule: {host: *omit}
  io.k8s.api.networking.v1.IngressTLS: {secretName: *omit}
  io.k8s.api.networking.v1.ParentReference:
    {group: *omit, resource: *omit, namespace: *omit, name: *omit}
  io.k8s.api.networking.v1.ServiceBackendPort: {name: *omit, number: *omit}
  io.k8s.api.rbac.v1.Subject: {apiGroup: *omit, namespace: *omit}
  io.k8s.api.resource.v1.DeviceSubRequest: {allocationMode: *omit, count: *omit}
  io.k8s.api.resource.v1.DeviceTaint: {value: *omit}
  io.k8s.api.resource.v1.DeviceToleration:
    {key: *omit, operator: *omit, value: *omit, effect: *omit}
  io.k8s.api.resource.v1.ExactDeviceRequest: {allocationMode: *omit, count: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceColumnDefinition:
    {format: *omit, description: *omit, priority: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames:
    {singular: *omit, listKind: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec:
    {preserveUnknownFields: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion:
    {deprecated: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ExternalDocumentation:
    {description: *omit, url: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps:
    {id: *omit, $schema: *omit, description: *omit, type: *omit, format: *omit, title: *omit,
     exclusiveMaximum: *omit, exclusiveMinimum: *omit, pattern: *omit, uniqueItems: *omit,
     nullable: *omit, x-kubernetes-embedded-resource: *omit, x-kubernetes-int-or-string: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ValidationRule:
    {message: *omit, messageExpression: *omit, fieldPath: *omit}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig: {caBundle: *omit}
  io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta:
    {generateName: *omit, generation: *omit, name: *omit, namespace: *omit, resourceVersion: *omit,
     selfLink: *omit, uid: *omit}
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec:
    {caBundle: *omit, group: *omit, insecureSkipTLSVerify: *omit, version: *omit}
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference:
    {name: *omit, namespace: *omit}
---
match: {platform: kubernetes, group: "", type: Event}
fields: {reason: &omit {omitEmpty: true}, message: *omit, count: *omit, type: *omit, action: *omit}
---
match: {platform: kubernetes, group: "", type: Secret}
fields: {type: &omit {omitEmpty: true}}
---
match: {platform: kubernetes, group: events.k8s.io, type: Event}
fields:
  {reportingController: &omit {omitEmpty: true}, reportingInstance: *omit, action: *omit,
   reason: *omit, note: *omit, type: *omit, deprecatedCount: *omit}
---
match: {platform: kubernetes, group: scheduling.k8s.io, type: PriorityClass}
fields: {globalDefault: &omit {omitEmpty: true}, description: *omit}
