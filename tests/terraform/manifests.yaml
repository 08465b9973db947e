# Each entry is an object, with «old|new» where an update changes it, and what OpenTofu 1.11.5 with
# the provider 3.1.0 makes of it on Kubernetes 1.34: it `settles` if the apply passes and the next
# plan is empty. Without a `body`, it is a workload with the given parts added.
# tests/differential/test_kubernetes_manifest.py holds the entries to that.

a number for a quantity:
  apply: settles
  kind: Deployment
  container: 'resources: {limits: {cpu: 1}}'

a fraction for a quantity:
  apply: fails
  kind: Deployment
  container: 'resources: {limits: {cpu: 0.5}}'

a number for a string:
  apply: settles
  kind: Deployment
  container: 'env: [{name: A, value: 1}]'

a bool for a string:
  apply: settles
  kind: Deployment
  container: 'env: [{name: A, value: true}]'

a string for a number:
  apply: settles
  kind: Deployment
  spec: 'replicas: "2"'

a string for a bool:
  apply: settles
  kind: Deployment
  pod: 'hostNetwork: "true"'

a string for a zero:
  apply: fails
  kind: Deployment
  spec: 'minReadySeconds: "0"'

a quoted port number:
  apply: settles
  kind: Deployment
  container: 'readinessProbe: {tcpSocket: {port: "80"}}'

a field that the kind lacks:
  apply: fails
  kind: Deployment
  spec: 'replica: 2'

an empty struct:
  apply: settles
  kind: Deployment
  pod: 'securityContext: {}, affinity: {}'
  spec: 'strategy: {}'

an empty string that is defaulted:
  apply: fails
  kind: Deployment
  container: 'imagePullPolicy: ""'

a null label:
  apply: settles
  kind: Deployment
  metadata: 'namespace: shop, labels: {a: b, c: null}'

a null in a map:
  apply: fails
  kind: ConfigMap
  body: 'data: {a: b, c: null}'

null labels:
  apply: fails
  kind: Deployment
  metadata: 'namespace: shop, labels: null'

a null under a listed parent:
  apply: settles
  kind: Deployment
  spec: 'minReadySeconds: null'
  listed: '["spec"]'

a null map:
  apply: fails
  kind: Deployment
  pod: 'nodeSelector: null'

a null struct:
  apply: settles
  kind: Deployment
  spec: 'strategy: null'

no namespace:
  apply: fails
  kind: Deployment
  metadata: 'labels: {a: b}'

a namespace on a Namespace:
  apply: fails
  kind: Namespace
  metadata: 'namespace: shop'
  body: 'spec: {}'

a written generation:
  apply: fails
  kind: Deployment
  metadata: 'namespace: shop, generation: 1'

a listed leaf:
  apply: settles
  kind: Deployment
  pod: 'volumes: [{name: t, emptyDir: {sizeLimit: 0.5Gi}}]'
  listed: '["spec.template.spec.volumes[0].emptyDir.sizeLimit"]'

a listed list:
  apply: settles
  kind: Deployment
  container: 'resources: {limits: {cpu: 0.5}}'
  listed: '["spec.template.spec.containers"]'

a listed item:
  apply: settles
  kind: Deployment
  container: 'resources: {limits: {cpu: 0.5}}'
  listed: '["spec.template.spec.containers[0]"]'

a listed key:
  apply: fails
  kind: Deployment
  container: 'resources: {limits: {cpu: 0.5}}'
  listed: '["spec.template.spec.containers[0].resources.limits[\"cpu\"]"]'

a listed key of a real map:
  apply: settles
  kind: ConfigMap
  body: 'data: {a: b}'
  manifest: 'merge(local.object, { data = tomap(local.object.data) })'
  listed: '["data[\"a\"]"]'

a listed key that changes:
  apply: settles
  kind: ConfigMap
  body: 'data: {a: «b|c»}'
  listed: '«null|["data[\"a\"]"]»'

spaces in a path:
  apply: settles
  kind: Deployment
  listed: '[" spec . replicas "]'

a keyword as a path:
  apply: settles
  kind: Deployment
  listed: '["metadata.labels", "metadata.annotations", "true"]'

an empty path:
  apply: fails
  kind: Deployment
  listed: '[""]'

a splat in a path:
  apply: fails
  kind: Deployment
  listed: '["spec.template.spec.containers[*].image"]'

a slash in a path:
  apply: fails
  kind: Deployment
  listed: '["metadata.labels.a/b"]'

a negative index:
  apply: fails
  kind: Deployment
  listed: '["spec.template.spec.containers[-1]"]'

labels of a Namespace that are not listed:
  apply: fails
  kind: Namespace
  metadata: 'labels: {a: b}'
  body: 'spec: {}'
  listed: '[]'

a Namespace without labels:
  apply: settles
  kind: Namespace
  body: 'spec: {}'
  listed: '[]'

annotations of a DaemonSet that are not listed:
  apply: fails
  kind: DaemonSet
  metadata: 'namespace: shop, annotations: {a: b}'
  listed: '[]'

a DaemonSet changes beside its annotations:
  apply: fails
  kind: DaemonSet
  metadata: 'namespace: shop, annotations: {a: b}'
  container: 'args: [«a|b»]'

a DaemonSet changes and gains annotations:
  apply: settles
  kind: DaemonSet
  metadata: 'namespace: shop«|, annotations: {a: b}»'
  container: 'args: [«a|b»]'

a DaemonSet changes and loses annotations:
  apply: settles
  kind: DaemonSet
  metadata: 'namespace: shop«, annotations: {a: b}|»'
  container: 'args: [«a|b»]'

a DaemonSet changes with its labels, under a listed parent:
  apply: settles
  kind: DaemonSet
  metadata: 'namespace: shop, labels: {a: «b|c»}'
  container: 'args: [«a|b»]'
  listed: '["metadata"]'

a DaemonSet spells out a default:
  apply: settles
  kind: DaemonSet
  pod: 'priority: 1«|, dnsPolicy: ClusterFirst»'

a Job with labels of its own:
  apply: settles
  kind: Job
  metadata: 'namespace: shop, labels: {a: b}'
  body: 'spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}'
  listed: '[]'

a Job with template annotations:
  apply: settles
  kind: Job
  body: |-
    spec: {template: {metadata: {annotations: {a: b}}, spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}

data beside listed stringData:
  apply: fails
  kind: Secret
  body: |-
    data: {a: YQ==}
    stringData: {b: c}
  listed: '["stringData"]'

data and stringData change, both listed:
  apply: settles
  kind: Secret
  body: |-
    data: {a: «YQ==|Yg==»}
    stringData: {b: «c|d»}
  listed: '["data", "stringData"]'

listed stringData is added:
  apply: fails
  kind: Secret
  body: |-
    type: Opaque
    «|stringData: {b: c}»
  listed: '["stringData"]'

listed stringData is dropped:
  apply: settles
  kind: Secret
  body: |-
    type: Opaque
    «stringData: {b: c}|»
  listed: '["stringData"]'

data takes the place of stringData:
  apply: settles
  kind: Secret
  body: '«stringData: {b: c}|data: {b: Yw==}»'
  listed: '["stringData"]'

finalizers on a claim:
  apply: fails
  kind: PersistentVolumeClaim
  metadata: 'namespace: shop, finalizers: [example.com/a]'
  body: 'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}'

tolerations on a Pod:
  apply: fails
  kind: Pod
  body: 'spec: {containers: [{name: a, image: a}], tolerations: [{key: a, operator: Exists}]}'

volumes on a Pod:
  apply: fails
  kind: Pod
  body: |-
    spec: {containers: [{name: a, image: a, volumeMounts: [{name: t, mountPath: /t}]}], volumes: [{name: t, emptyDir: {}}]}

a probe is added:
  apply: fails
  kind: Deployment
  container: 'args: [a]«|, readinessProbe: {tcpSocket: {port: 80}}»'

a probe is added with its defaults:
  apply: settles
  kind: Deployment
  container: |-
    args: [a]«|, readinessProbe: {tcpSocket: {port: 80}, timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}»

a probe is added under a listed parent:
  apply: settles
  kind: Deployment
  container: 'args: [a]«|, readinessProbe: {tcpSocket: {port: 80}}»'
  listed: '["spec.template"]'

a probe is dropped:
  apply: fails
  kind: Deployment
  container: 'args: [a]«, readinessProbe: {tcpSocket: {port: 80}}|»'

ports are added:
  apply: settles
  kind: Deployment
  container: 'args: [a]«|, ports: [{containerPort: 80}]»'

a second port is added:
  apply: settles
  kind: Deployment
  container: 'ports: [{containerPort: 80}«|, {containerPort: 81}»]'

a container is added:
  apply: settles
  kind: Deployment
  container: 'args: [a]«|}, {name: side, image: side»'

a volume is added:
  apply: settles
  kind: Deployment
  pod: 'priority: 1«|, volumes: [{name: c, configMap: {name: c}}]»'

a volume changes its source:
  apply: fails
  kind: Deployment
  pod: 'volumes: [{name: c, «emptyDir: {medium: Memory}|configMap: {name: c}»}]'

a variable turns into a reference:
  apply: fails
  kind: Deployment
  container: 'env: [{name: A, «value: a|valueFrom: {fieldRef: {fieldPath: metadata.name}}»}]'

limits are added:
  apply: settles
  kind: Deployment
  container: 'args: [a]«|, resources: {limits: {cpu: 1}}»'

replicas are dropped:
  apply: settles
  kind: Deployment
  spec: 'revisionHistoryLimit: 1«, replicas: 3|»'

the strategy becomes Recreate:
  apply: fails
  kind: Deployment
  spec: 'replicas: 1«|, strategy: {type: Recreate}»'

the strategy becomes RollingUpdate:
  apply: fails
  kind: Deployment
  spec: 'strategy: {type: «Recreate|RollingUpdate»}'

a listed zero is written later:
  apply: settles
  kind: Deployment
  spec: 'minReadySeconds: «5|0»'
  listed: '["spec.minReadySeconds"]'

a StatefulSet changes its policy:
  apply: fails
  kind: StatefulSet
  spec: 'serviceName: a, podManagementPolicy: «OrderedReady|Parallel»'

a StatefulSet changes its image:
  apply: settles
  kind: StatefulSet
  spec: 'serviceName: a'
  container: 'args: [«a|b»]'

a StatefulSet with claims:
  apply: settles
  kind: StatefulSet
  spec: |-
    serviceName: a, volumeClaimTemplates: [{metadata: {name: d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]

a Service changes its port:
  apply: settles
  kind: Service
  body: 'spec: {ports: [{port: «80|81»}]}'

a Service gains a port:
  apply: settles
  kind: Service
  body: 'spec: {ports: [{name: a, port: 80}«|, {name: b, port: 81}»]}'

a Service becomes a NodePort:
  apply: fails
  kind: Service
  body: 'spec: {type: «ClusterIP|NodePort», ports: [{port: 80}]}'

a Service becomes a ClusterIP:
  apply: fails
  kind: Service
  body: 'spec: {type: «NodePort|ClusterIP», ports: [{port: 80}]}'

a Service becomes a LoadBalancer:
  apply: fails
  kind: Service
  body: 'spec: {type: «NodePort|LoadBalancer», ports: [{port: 80}]}'

a Service gains affinity:
  apply: fails
  kind: Service
  body: 'spec: {ports: [{port: 80}]«|, sessionAffinity: ClientIP»}'

a Service with an empty address:
  apply: fails
  kind: Service
  body: 'spec: {clusterIP: "", ports: [{port: 80}]}'

a Service with a zero target:
  apply: fails
  kind: Service
  body: 'spec: {ports: [{port: 80, targetPort: 0}]}'

a key is dropped:
  apply: settles
  kind: ConfigMap
  body: 'data: {a: b«, c: d|»}'

the last label is dropped:
  apply: settles
  kind: ConfigMap
  metadata: 'namespace: shop«, labels: {a: b}|»'
  body: 'data: {a: b}'

the account changes:
  apply: fails
  kind: Deployment
  pod: 'serviceAccountName: «a|b»'

an account is added:
  apply: fails
  kind: Deployment
  pod: 'priority: 1«|, serviceAccountName: a»'

the account is dropped:
  apply: settles
  kind: Deployment
  pod: 'priority: 1«, serviceAccountName: a|»'

the account changes under both names:
  apply: settles
  kind: Deployment
  pod: 'serviceAccountName: «a|b», serviceAccount: «a|b»'

a volume loses its defaulted source:
  apply: fails
  kind: Deployment
  pod: 'volumes: [{name: c, «configMap: {name: c}|emptyDir: {medium: Memory}»}]'

a reference turns into a value:
  apply: fails
  kind: Deployment
  container: 'env: [{name: A, «valueFrom: {fieldRef: {fieldPath: metadata.name}}|value: a»}]'

a probe changes its handler:
  apply: fails
  kind: Deployment
  container: 'readinessProbe: {«httpGet: {port: 80}|tcpSocket: {port: 80}»}'

ports are dropped:
  apply: settles
  kind: Deployment
  container: 'args: [a]«, ports: [{containerPort: 80}]|»'

a container is dropped:
  apply: settles
  kind: Deployment
  container: 'args: [a]«}, {name: side, image: side|»'

the strategy is dropped:
  apply: settles
  kind: Deployment
  spec: 'replicas: 1«, strategy: {rollingUpdate: {maxSurge: 1}}|»'

the image becomes latest:
  apply: settles
  kind: Deployment
  body: |-
    spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: "a:«1|latest»"}]}}}

a variable is put before a reference:
  apply: fails
  kind: Deployment
  container: |-
    env: [«|{name: B, value: b}, »{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]

a Service loses affinity:
  apply: fails
  kind: Service
  body: 'spec: {ports: [{port: 80}], sessionAffinity: «ClientIP|None»}'

a DaemonSet changes its strategy:
  apply: settles
  kind: DaemonSet
  spec: 'minReadySeconds: 1«|, updateStrategy: {type: OnDelete}»'

a Pod without a token has volumes:
  apply: settles
  kind: Pod
  body: |-
    spec: {automountServiceAccountToken: false, containers: [{name: a, image: a}], volumes: [{name: t, emptyDir: {}}]}

a Job changes its parallelism:
  apply: settles
  kind: Job
  body: |-
    spec: {parallelism: «1|2», template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}

a Pod requests less than it limits:
  apply: fails
  kind: Pod
  body: 'spec: {containers: [{name: a, image: a, resources: {limits: {cpu: "1", memory: 1Gi}, requests: {cpu: "1"}}}]}'

a Pod has only limits:
  apply: settles
  kind: Pod
  body: 'spec: {containers: [{name: a, image: a, resources: {limits: {cpu: "1"}}}]}'

a LimitRange has a maximum without its default:
  apply: fails
  kind: LimitRange
  body: 'spec: {limits: [{type: Container, max: {cpu: "1"}, default: {memory: 1Gi}}]}'

a LimitRange has a minimum without its default request:
  apply: fails
  kind: LimitRange
  body: 'spec: {limits: [{type: Container, min: {cpu: "1"}, defaultRequest: {memory: 1Gi}}]}'

a LimitRange has only a default:
  apply: settles
  kind: LimitRange
  body: 'spec: {limits: [{type: Container, default: {memory: 1Gi}}]}'

a variable is set twice:
  apply: fails
  kind: Deployment
  container: 'env: [{name: A, value: a}, {name: A, value: b}]'

a port serves two protocols:
  apply: settles
  kind: Deployment
  container: 'ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]'

a user becomes an account:
  apply: fails
  kind: RoleBinding
  body: |-
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: a}
    subjects: [{kind: «User|ServiceAccount», name: a}]
