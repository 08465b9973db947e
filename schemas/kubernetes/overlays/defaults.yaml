# What the server fills in before it compares or stores an object. OpenAPI declares few of these.
match: {platform: kubernetes}
definitions:
  io.k8s.api.core.v1.PodSpec:
    dnsPolicy: {default: ClusterFirst}
    restartPolicy: {default: Always}
    schedulerName: {default: default-scheduler}
    securityContext: {default: {}}
    terminationGracePeriodSeconds: {default: 30}
    # The server mirrors the account and its deprecated alias, and the newer field wins.
    serviceAccountName: {defaultFrom: 'has(parent.serviceAccount) ? parent.serviceAccount : null'}
  io.k8s.api.core.v1.Container:
    imagePullPolicy:
      settled: true
      defaultFrom: >-
        parent.?image.orValue("").matches("^([^@]*/)?[^/:@]+$|:latest(@.*)?$")
        ? "Always" : "IfNotPresent"
    terminationMessagePath: {default: /dev/termination-log}
    terminationMessagePolicy: {default: File}
  io.k8s.api.core.v1.Probe:
    failureThreshold: {default: 3}
    periodSeconds: {default: 10}
    successThreshold: {default: 1}
    timeoutSeconds: {default: 1}
  io.k8s.api.core.v1.HTTPGetAction:
    path: {default: /}
    scheme: {default: HTTP}
  io.k8s.api.core.v1.ObjectFieldSelector:
    apiVersion: {default: v1}
  io.k8s.api.core.v1.ResourceFieldSelector:
    divisor: {default: "0"}
  io.k8s.api.core.v1.Volume:
    emptyDir: {defaultFrom: 'parent.all(key, key == "name") ? dyn({}) : null'}
  io.k8s.api.core.v1.ConfigMapVolumeSource: &mode
    defaultMode: {default: 420}
  io.k8s.api.core.v1.DownwardAPIVolumeSource: *mode
  io.k8s.api.core.v1.ProjectedVolumeSource: *mode
  io.k8s.api.core.v1.SecretVolumeSource: *mode
  io.k8s.api.core.v1.HostPathVolumeSource:
    type: {default: ""}
  io.k8s.api.core.v1.ServiceAccountTokenProjection:
    expirationSeconds: {default: 3600}
  io.k8s.api.core.v1.PersistentVolumeClaimSpec:
    volumeMode: {default: Filesystem}
  io.k8s.api.core.v1.PersistentVolumeClaimStatus:
    phase: {default: Pending, omitEmpty: true}
  io.k8s.api.core.v1.PersistentVolumeSpec:
    persistentVolumeReclaimPolicy: {default: Retain}
    volumeMode: {default: Filesystem}
  io.k8s.api.core.v1.EndpointPort:
    protocol: {default: TCP}
  io.k8s.api.core.v1.NodeSpec:
    podCIDR: {defaultFrom: 'parent.podCIDRs[0]'}
    podCIDRs: {defaultFrom: '[parent.podCIDR]'}
  io.k8s.api.core.v1.ReplicationControllerSpec:
    selector: {defaultFrom: parent.template.metadata.labels}
  io.k8s.api.core.v1.ServiceSpec:
    type: {default: ClusterIP}
    sessionAffinity: {default: None}
    allocateLoadBalancerNodePorts:
      defaultFrom: 'parent.type == "LoadBalancer" ? dyn(true) : null'
    externalTrafficPolicy:
      defaultFrom: >-
        parent.type in ["LoadBalancer", "NodePort"]
        || parent.type == "ClusterIP" && has(parent.externalIPs) ? dyn("Cluster") : null
    internalTrafficPolicy:
      defaultFrom: 'parent.type == "ExternalName" ? null : dyn("Cluster")'
  io.k8s.api.core.v1.ServicePort:
    targetPort: {defaultFrom: parent.port, omitEmpty: true}
  io.k8s.api.core.v1.ClientIPConfig:
    timeoutSeconds: {default: 10800}

  io.k8s.api.apps.v1.DeploymentSpec:
    progressDeadlineSeconds: {default: 600}
    replicas: {default: 1}
    revisionHistoryLimit: {default: 10}
    # Before apps/v1, a workload without a selector took its pods' labels.
    selector: &inherited
      defaultFrom: >-
        object.apiVersion.endsWith("/v1beta1")
        ? dyn({"matchLabels": parent.?template.?metadata.?labels.orValue({})}) : null
  io.k8s.api.apps.v1.DeploymentStrategy: &rolling
    type: {default: RollingUpdate}
    rollingUpdate: {defaultFrom: 'parent.type == "RollingUpdate" ? dyn({}) : null'}
  io.k8s.api.apps.v1.RollingUpdateDeployment:
    maxSurge: {default: 25%}
    maxUnavailable: {default: 25%}
  io.k8s.api.apps.v1.DaemonSetSpec:
    revisionHistoryLimit: {default: 10}
    selector: *inherited
  io.k8s.api.apps.v1.DaemonSetUpdateStrategy: *rolling
  io.k8s.api.apps.v1.RollingUpdateDaemonSet:
    maxSurge: {default: 0}
    maxUnavailable: {default: 1}
  io.k8s.api.apps.v1.ReplicaSetSpec:
    replicas: {default: 1}
    selector: *inherited
  io.k8s.api.apps.v1.StatefulSetSpec:
    persistentVolumeClaimRetentionPolicy: {default: {}}
    podManagementPolicy: {default: OrderedReady}
    replicas: {default: 1}
    revisionHistoryLimit: {default: 10}
    selector: *inherited
  io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy:
    whenDeleted: {default: Retain}
    whenScaled: {default: Retain}
  io.k8s.api.apps.v1.StatefulSetUpdateStrategy:
    type: {default: RollingUpdate}
    rollingUpdate:
      defaultFrom: 'has(object.spec.updateStrategy.type) && object.spec.updateStrategy.type != "" ? null : dyn({})'
  io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy:
    partition: {default: 0}

  io.k8s.api.batch.v1.CronJobSpec:
    concurrencyPolicy: {default: Allow}
    failedJobsHistoryLimit: {default: 1}
    successfulJobsHistoryLimit: {default: 3}
    suspend: {default: false}
  io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern:
    status: {default: "True", omitEmpty: true}

  io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec:
    minReplicas: {default: 1}
  io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec:
    minReplicas: {default: 1}
    metrics:
      default:
        - type: Resource
          resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}
  io.k8s.api.autoscaling.v2.HPAScalingRules:
    selectPolicy: {default: Max}

  io.k8s.api.discovery.v1.EndpointPort:
    name: {default: ""}
    protocol: {default: TCP}
  io.k8s.api.networking.v1.IngressClassParametersReference:
    scope: {default: Cluster}
  io.k8s.api.networking.v1.NetworkPolicyPort:
    protocol: {default: TCP}
  io.k8s.api.networking.v1.NetworkPolicySpec:
    policyTypes: {defaultFrom: 'has(parent.egress) ? ["Ingress", "Egress"] : ["Ingress"]'}

  io.k8s.api.rbac.v1.RoleRef:
    apiGroup: {default: rbac.authorization.k8s.io, omitEmpty: true}
  io.k8s.api.rbac.v1.Subject:
    apiGroup:
      defaultFrom: 'parent.kind in ["User", "Group"] ? dyn("rbac.authorization.k8s.io") : null'

  io.k8s.api.storage.v1.CSIDriverSpec:
    attachRequired: {default: true}
    fsGroupPolicy: {default: ReadWriteOnceWithFSType}
    podInfoOnMount: {default: false}
    requiresRepublish: {default: false}
    seLinuxMount: {default: false}
    storageCapacity: {default: false}
    volumeLifecycleModes: {default: [Persistent]}

  io.k8s.api.resource.v1.ExactDeviceRequest: &allocation
    allocationMode: {default: ExactCount}
    count: {defaultFrom: 'parent.allocationMode == "ExactCount" ? dyn(1) : null'}
  io.k8s.api.resource.v1.DeviceSubRequest: *allocation

  io.k8s.api.admissionregistration.v1.ValidatingWebhook:
    failurePolicy: {default: Fail}
    matchPolicy: {default: Equivalent}
    namespaceSelector: {default: {}}
    objectSelector: {default: {}}
    timeoutSeconds: {default: 10}
  io.k8s.api.admissionregistration.v1.MutatingWebhook:
    failurePolicy: {default: Fail}
    matchPolicy: {default: Equivalent}
    namespaceSelector: {default: {}}
    objectSelector: {default: {}}
    timeoutSeconds: {default: 10}
    reinvocationPolicy: {default: Never}
  io.k8s.api.admissionregistration.v1.RuleWithOperations: &scope
    scope: {default: "*"}
  io.k8s.api.admissionregistration.v1.NamedRuleWithOperations: *scope
  io.k8s.api.admissionregistration.v1.MatchResources:
    matchPolicy: {default: Equivalent}
    namespaceSelector: {default: {}}
    objectSelector: {default: {}}
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec:
    failurePolicy: {default: Fail}
  io.k8s.api.admissionregistration.v1.ServiceReference: &port
    port: {default: 443}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ServiceReference: *port
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference: *port

  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec:
    conversion: {default: {strategy: None}}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames:
    listKind: {defaultFrom: 'parent.kind + "List"'}
    singular: {defaultFrom: parent.kind.lowerAscii()}

  io.k8s.api.flowcontrol.v1.FlowSchemaSpec:
    matchingPrecedence: {default: 1000, omitEmpty: true}
  io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration:
    lendablePercent: {default: 0}
    nominalConcurrencyShares: {default: 30}
  io.k8s.api.flowcontrol.v1.QueuingConfiguration:
    handSize: {default: 8, omitEmpty: true}
    queueLengthLimit: {default: 50, omitEmpty: true}
    queues: {default: 64, omitEmpty: true}
---
# A CronJob's template does not get these.
match: {platform: kubernetes, group: batch, type: Job}
definitions:
  io.k8s.api.batch.v1.JobSpec:
    backoffLimit: {defaultFrom: 'has(parent.backoffLimitPerIndex) ? 2147483647 : 6'}
    completionMode: {default: NonIndexed}
    completions:
      settled: true
      defaultFrom: 'has(object.spec.parallelism) ? null : dyn(1)'
    manualSelector: {default: false}
    parallelism: {default: 1}
    podReplacementPolicy:
      defaultFrom: 'has(parent.podFailurePolicy) ? "Failed" : "TerminatingOrFailed"'
    suspend: {default: false}
---
# A pod template does not get these. Some come from the default admission plugins.
match: {platform: kubernetes, group: "", type: Pod}
definitions:
  io.k8s.api.core.v1.PodSpec:
    enableServiceLinks: {default: true}
    serviceAccountName: {defaultFrom: 'parent.?serviceAccount.orValue("default")'}
    preemptionPolicy:
      defaultFrom: 'has(parent.priorityClassName) ? null : dyn("PreemptLowerPriority")'
    priority: {defaultFrom: 'has(parent.priorityClassName) ? null : dyn(0)'}
    tolerations:
      default: []
      canonical: >-
        self + ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]
        .filter(taint, !self.exists(
          t, t.?key.orValue(taint) == taint && t.?effect.orValue("NoExecute") == "NoExecute"))
        .map(taint, {
          "key": taint, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300})
  io.k8s.api.core.v1.Container:
    resources:
      canonical: >-
        has(self.limits)
        ? merged(self, {"requests": merged(self.limits, self.?requests.orValue({}))}) : self
  io.k8s.api.core.v1.ContainerPort:
    hostPort:
      settled: true
      defaultFrom: 'object.spec.?hostNetwork.orValue(false) == true ? parent.containerPort : null'
---
match: {platform: kubernetes, group: "", type: PersistentVolumeClaim}
fields:
  spec.dataSourceRef: {defaultFrom: parent.dataSource}
  spec.dataSource: {defaultFrom: parent.dataSourceRef}
---
match: {platform: kubernetes, group: "", type: Secret}
fields:
  type: {default: Opaque}
---
match: {platform: kubernetes, group: scheduling.k8s.io, type: PriorityClass}
fields:
  preemptionPolicy: {default: PreemptLowerPriority}
---
match: {platform: kubernetes, group: storage.k8s.io, type: StorageClass}
fields:
  reclaimPolicy: {default: Delete}
  volumeBindingMode: {default: Immediate}
