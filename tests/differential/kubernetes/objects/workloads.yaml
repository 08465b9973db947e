# Valid objects to mutate. A `status` is not applied: it is the state that controllers would give.
- apiVersion: v1
  kind: Pod
  metadata: {name: plain}
  spec: &plain
    restartPolicy: Never
    containers: [{name: app, image: "example.com/app:1"}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: gated
    labels: {app: api}
    annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}
  spec:
    <<: *plain
    hostNetwork: true
    containers:
      - {name: app, image: app, ports: [{containerPort: 80}], resources: {limits: {cpu: 1}}}
    schedulingGates: [{name: first}, {name: second}]
    nodeSelector: {disk: ssd}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: &nodes
          nodeSelectorTerms:
            - matchExpressions: [{key: zone, operator: In, values: [a, b]}]
              matchFields: [{key: metadata.name, operator: NotIn, values: [old]}]
- apiVersion: v1
  kind: Pod
  metadata: {name: full}
  spec: &full
    restartPolicy: Never
    activeDeadlineSeconds: 600
    serviceAccountName: default
    hostname: api
    subdomain: shop
    os: {name: linux}
    imagePullSecrets: [{name: registry}]
    hostAliases: [{ip: 192.0.2.1, hostnames: [db]}]
    dnsConfig: {nameservers: [192.0.2.53], searches: [shop], options: [{name: ndots, value: "2"}]}
    readinessGates: [{conditionType: example.com/ready}]
    resourceClaims: [{name: gpu, resourceClaimName: gpu}]
    nodeSelector: {disk: ssd}
    tolerations:
      - {key: spot, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
      - {key: team, operator: Equal, value: shop, effect: NoSchedule}
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule,
         labelSelector: &selector {matchLabels: {app: api}}}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: *nodes
        preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 1, preference: {matchExpressions: [{key: fast, operator: Exists}]}}
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: *selector}}
    securityContext:
      runAsUser: 1000
      sysctls: [{name: net.core.somaxconn, value: "1024"}]
      seccompProfile: {type: RuntimeDefault}
      seLinuxOptions: {level: s0}
    initContainers: [{name: init, image: "example.com/init:latest"}]
    containers:
      - name: app
        image: example.com/app:1
        args: [serve, --fast]
        ports: [{name: http, containerPort: 8080}, {containerPort: 53, protocol: UDP}]
        envFrom: [{configMapRef: {name: settings}}, {prefix: DB_, secretRef: {name: db}}]
        env:
          - {name: MODE, value: prod}
          - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          - {name: CPUS, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
          - {name: KEY, valueFrom: {secretKeyRef: {name: db, key: key}}}
          - {name: URL, valueFrom: {configMapKeyRef: {name: settings, key: url}}}
        resources:
          requests: {cpu: 500m, memory: 1Gi}
          limits: {memory: 2Gi}
          claims: [{name: gpu}]
        resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
        volumeMounts: [{name: scratch, mountPath: /tmp}]
        readinessProbe: {httpGet: {port: http, httpHeaders: [{name: Accept, value: text}]}}
        livenessProbe: {tcpSocket: {port: 8080}}
        startupProbe: {grpc: {port: 8080}}
        lifecycle: {postStart: {exec: {command: [warm]}}, preStop: {sleep: {seconds: 5}}}
        securityContext: {capabilities: {drop: [ALL]}, appArmorProfile: {type: RuntimeDefault}}
    volumes:
      - {name: scratch, emptyDir: {sizeLimit: 1Gi}}
      - {name: implicit}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: full}
  spec: {template: {metadata: {labels: {app: api}}, spec: *full}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: volumes}
  spec:
    template:
      spec:
        <<: *plain
        volumes:
          - {name: a, configMap: {name: settings, items: [{key: url, path: url}]}}
          - {name: b, secret: {secretName: db}}
          - {name: c, hostPath: {path: /var/log}}
          - {name: d, persistentVolumeClaim: {claimName: data}}
          - {name: e, nfs: {server: files.example, path: /shop}}
          - {name: f, csi: {driver: csi.example.com}}
          - {name: g, downwardAPI: {items: [{path: pod, fieldRef: {fieldPath: metadata.name}}]}}
          - {name: h, iscsi: {targetPortal: "192.0.2.1:3260", iqn: "iqn.2001-04.com.example:a", lun: 1}}
          - {name: i, rbd: {monitors: [192.0.2.1], image: disk}}
          - {name: j, azureDisk: {diskName: disk, diskURI: "https://blob.example/disk.vhd"}}
          - name: k
            projected:
              sources: [{serviceAccountToken: {path: token}}, {secret: {name: db}}, {configMap: {name: a}}]
          - name: l
            ephemeral:
              volumeClaimTemplate:
                spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: plain}
  spec: &job {template: {spec: *plain}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: suspended}
  spec: {<<: *job, suspend: true, parallelism: 2}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: paused}
  spec: {<<: *job, suspend: true}
  status: {startTime: "2030-01-01T00:00:00Z"}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: indexed}
  spec:
    completionMode: Indexed
    completions: 3
    parallelism: 4
    backoffLimitPerIndex: 1
    managedBy: example.com/queue
    manualSelector: true
    selector: *selector
    successPolicy: {rules: [{succeededIndexes: "0-1"}]}
    podFailurePolicy:
      rules:
        - {action: FailJob, onExitCodes: {operator: In, values: [1, 5]}}
        - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
    template: {metadata: {labels: {app: api, tier: batch}}, spec: *plain}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: nightly}
  spec: {schedule: "0 3 * * *", jobTemplate: {spec: *job}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: plain}
  spec: &workload
    selector: *selector
    template: &template
      metadata: {labels: {app: api, tier: web}}
      spec: {containers: [{name: app, image: "example.com/app:1"}], volumes: [{name: implicit}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rolling}
  spec:
    template: *template
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2}}
    selector:
      matchLabels: {app: api}
      matchExpressions: [{key: tier, operator: In, values: [web, edge]}, {key: app, operator: Exists}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: full}
  spec:
    <<: *workload
    template:
      metadata: {labels: {app: api}}
      spec: {<<: *full, restartPolicy: Always, activeDeadlineSeconds: null}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: recreate},
   spec: {<<: *workload, strategy: {type: Recreate}}}
- {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: *workload}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: api}, spec: *workload}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: plain}, spec: *workload}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    <<: *workload
    serviceName: db
    updateStrategy: {type: OnDelete}
    ordinals: {start: 1}
    volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}, {metadata: {name: log}, spec: *claim}]
- {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: db-1}, revision: 1, data: {a: b}}
- {apiVersion: v1, kind: ReplicationController, metadata: {name: api}, spec: {template: *template}}
- {apiVersion: v1, kind: PodTemplate, metadata: {name: api}, template: *template}
- apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: simple}
  spec: &scaling {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: other}, maxReplicas: 5}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: api}
  spec:
    <<: *scaling
    behavior: {scaleUp: {policies: [{type: Pods, value: 2, periodSeconds: 60}]}}
    metrics:
      - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
      - {type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 1k}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: api},
   spec: {selector: *selector, minAvailable: 1}}
