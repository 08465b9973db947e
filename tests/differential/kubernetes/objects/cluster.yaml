- {apiVersion: v1, kind: Namespace, metadata: {name: team, labels: {team: shop}}, spec: {finalizers: [kubernetes]}}
- {apiVersion: v1, kind: Node, metadata: {name: new}}
- {apiVersion: v1, kind: Node, metadata: {name: old},
   spec: {podCIDR: 10.1.0.0/24, providerID: "example://one", taints: [{key: spot, effect: NoSchedule}]}}
- {apiVersion: v1, kind: Node, metadata: {name: dual}, spec: {podCIDRs: [10.1.0.0/24, "fd01::/64"]}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: api}, secrets: [{name: token}], imagePullSecrets: [{name: registry}]}
- {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Container, max: {cpu: "2"}}]}}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: quota}
  spec:
    hard: {pods: "10"}
    scopes: [NotTerminating, BestEffort]
    scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
- {apiVersion: v1, kind: Event, metadata: {name: old}, involvedObject: &pod {kind: Pod, namespace: shop, name: api}, reason: Pulled}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: new}
  eventTime: "2030-01-01T00:00:00.000000Z"
  series: {count: 2, lastObservedTime: "2030-01-01T00:01:00.000000Z"}
  regarding: *pod
  reportingController: example.com/agent
  reportingInstance: one
  action: Pull
  reason: Pulled
  type: Normal
- {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: leader},
   spec: {holderIdentity: one, renewTime: "2030-01-01T00:00:00.000000Z"}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader},
   rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader},
   aggregationRule: {clusterRoleSelectors: [{matchLabels: {read: "true"}}]}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: reader},
   roleRef: {kind: Role, name: reader}, subjects: [{kind: User, name: ci}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: reader},
   roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader},
   subjects: [{kind: ServiceAccount, name: api, namespace: shop}]}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: runsc,
   overhead: {podFixed: {cpu: 250m}}, scheduling: {nodeSelector: {sandbox: "yes"}}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Widget, plural: widgets}
    versions:
      - name: v1
        served: true
        storage: true
        subresources: {status: {}}
        additionalPrinterColumns: [{name: Size, type: string, jsonPath: .size}]
        schema: {openAPIV3Schema: {type: object, properties: {sizes: {type: array, items: {type: string}}}}}
      - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
- {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.metrics.example.com},
   spec: {group: metrics.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: check}
  webhooks: &webhooks
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: hook, namespace: shop}, caBundle: Y2E=}
      rules: &gadgets [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [gadgets]}]
      matchConditions: [{name: always, expression: "true"}]
- {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: fill}, webhooks: *webhooks}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: check},
   spec: {matchConstraints: {resourceRules: *gadgets}, validations: [{expression: "true"}],
          paramKind: {apiVersion: v1, kind: ConfigMap}}}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: check},
   spec: {policyName: check, validationActions: [Audit], paramRef: {name: limits, parameterNotFoundAction: Allow}}}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata: {name: batch}
  spec:
    priorityLevelConfiguration: {name: batch}
    distinguisherMethod: {type: ByUser}
    rules:
      - subjects: [{kind: User, user: {name: ci}}]
        resourceRules: [{verbs: [list], apiGroups: [""], resources: [pods], namespaces: [shop]}]
- {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, metadata: {name: batch},
   spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {queues: 16}}}}}
- {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu},
   spec: {selectors: [{cel: {expression: "true"}}]}}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: gpu}
  spec: &devices
    devices:
      requests:
        - {name: one, exactly: {deviceClassName: gpu}}
        - {name: two, firstAvailable: [{name: big, deviceClassName: gpu, count: 2}]}
      constraints: [{matchAttribute: example.com/numa}]
      config: [{opaque: {driver: gpu.example.com, parameters: {mode: shared}}}]
- {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: gpu},
   spec: {metadata: {labels: {team: shop}}, spec: *devices}}
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: one}
  spec:
    driver: gpu.example.com
    nodeName: one
    pool: {name: one, generation: 1, resourceSliceCount: 1}
    devices: [{name: gpu, attributes: {model: {string: big}}, capacity: {memory: {value: 16Gi}}}]
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: api}
  spec:
    signerName: example.com/signer
    usages: [client auth]
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHTk1FRUNBUUF3RGpFTU1Bb0dBMVVFQXd3RFlYQnBNQ293QlFZREsyVndBeUVBNVFocjdFSnRtckNqU1VLNQpkMjl2bnVCQXRrTkJVa1U0SXpZOWtKcXJBcHVnQURBRkJnTXJaWEFEUVFDMnRlSlc1NjRxVTBQZ0RYUVJFMnBpCjFQWjMzVVVrdVNQNGNoT0YyQnBwNnNXdXJrMFNyRndpdzl6WWNKZHJPbThaZ1YrZnFrVklOSzdKRFh6b01POEwKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
