# Edits of the starting objects, by path, that the server refuses or accepts on creation. The first
# path of a refused edit is the one to blame. The ordinary tests use these verdicts without a server.
Pod plain:
  refused:
    - metadata.namespace: Shop
    - metadata.labels: {"app name": a}
    - metadata.annotations: {a/b/c: d}
    - spec.containers[0].image: null
    - spec.containers[0].ports: [{containerPort: null}]
    - spec.containers[0].volumeMounts: [{name: data, mountPath: /data}]
    - spec.containers[0].volumeMounts: [{name: a, mountPath: /data}, {name: b, mountPath: /data}]
      spec.volumes: [{name: a}, {name: b}]
    - spec.containers[0].volumeMounts: [{name: a, mountPath: /data, subPath: /etc}]
      spec.volumes: [{name: a}]
    - spec.volumes: [{name: a}, {name: a}]
    - spec.volumes: [{name: a, emptyDir: {}, configMap: {name: a}}]
    - spec.volumes: [{name: a, configMap: {name: a, defaultMode: 644}}]
    - spec.volumes: [{name: a, secret: {optional: true}}]
    - spec.volumes: [{name: a, configMap: {name: a, items: [{key: a, path: ../a}]}}]
    - spec.containers[0].resources: {requests: {cpu: 2}, limits: {cpu: 1500m}}
    - spec.containers[0].resources: {requests: {memory: 1Gi}, limits: {memory: 1G}}
    - spec.containers[0].resources: {requests: {nvidia.com/gpu: 1}}
    - spec.containers[0].resources: {limits: {gpu: 1}}
    - spec.containers[0].resources: {limits: {cpu: "-1"}}
    - spec.containers[0].ports: [{name: http, containerPort: 80}, {name: http, containerPort: 81}]
    - spec.containers[0].ports: [{name: HTTP, containerPort: 80}]
    - spec.containers[0].ports: [{name: "8080", containerPort: 80}]
    - spec.containers[0].ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80, protocol: TCP}]
    - spec.containers[0].ports: [{containerPort: 80, hostPort: 8080}]
      spec.hostNetwork: true
    - spec.initContainers: [{name: app, image: a}]
    - spec.initContainers: [{name: init, image: a, readinessProbe: {tcpSocket: {port: 80}}}]
    - spec.containers[0].livenessProbe: {httpGet: {port: 80}, tcpSocket: {port: 80}}
    - spec.containers[0].livenessProbe: {periodSeconds: 5}
    - spec.containers[0].livenessProbe: {httpGet: {port: "8080"}}
    - spec.containers[0].livenessProbe: {httpGet: {port: 80}, successThreshold: 2}
    - spec.containers[0].lifecycle: {preStop: {sleep: {seconds: 31}}}
    - spec.containers[0].env: [{name: A=B}]
    - spec.containers[0].env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.labels}}}]
    - spec.containers[0].env: [{name: A, valueFrom: {secretKeyRef: {name: DB, key: a}}}]
    - spec.containers[0].envFrom: [{configMapRef: {name: a}, secretRef: {name: a}}]
    - spec.containers[0].securityContext: {privileged: true, allowPrivilegeEscalation: false}
    - spec.securityContext: {seccompProfile: {type: Localhost}}
    - spec.tolerations: [{key: spot, operator: Exists, value: "true"}]
    - spec.tolerations: [{effect: NoSchedule}]
    - spec.tolerations: [{key: spot, effect: NoSchedule, tolerationSeconds: 5}]
    - spec.nodeSelector: {zone: eu west}
    - spec.dnsConfig: {searches: [shop]}
      spec.dnsPolicy: None
    - spec.affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: ""}]}}
  accepted:
    - metadata.annotations: {Example.com/Note: any text}
    - spec.containers[0].resources: {requests: {memory: 1G, cpu: 0.1004}, limits: {memory: 1Gi, cpu: 0.1002}}
    - spec.containers[0].resources: {requests: {nvidia.com/gpu: "1"}, limits: {nvidia.com/gpu: 1}}
    - spec.containers[0].ports: [{containerPort: 53, hostPort: 53}, {containerPort: 53, hostPort: 53, protocol: UDP}]
    - spec.containers[0].ports: [{name: "", containerPort: 80, hostPort: 0}, {name: "", containerPort: 81, hostPort: 0}]
    - spec.containers[0].ports: [{name: 9-p2p, containerPort: 80}]
    - spec.containers[0].livenessProbe: {httpGet: null, tcpSocket: {port: 80}, successThreshold: 0}
    - spec.containers[0].lifecycle: {preStop: {sleep: {seconds: 45}}}
      spec.terminationGracePeriodSeconds: 45
    - spec.containers[0].env: [{name: "1 a.b"}, {name: A, valueFrom: {fieldRef: {fieldPath: "metadata.labels['a']"}}}]
    - spec.containers[0].volumeMounts: [{name: a, mountPath: /a, subPath: ""}, {name: a, mountPath: /b, subPath: a..b}]
      spec.volumes: [{name: a, emptyDir: null, configMap: {name: a}}]
    - spec.initContainers: [{name: init, image: a, restartPolicy: Always, readinessProbe: {tcpSocket: {port: 80}}}]
    - spec.tolerations: [{operator: Exists, key: "", value: ""}]
Deployment plain:
  refused:
    - spec.selector: {matchExpressions: [{key: app, operator: NotIn, values: [api]}]}
    - spec.selector: {matchLabels: {}}
    - spec.strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}
    - spec.strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}
    - spec.strategy: {rollingUpdate: {maxUnavailable: "1"}}
    - spec.minReadySeconds: 600
    - spec.template.spec.activeDeadlineSeconds: 60
  accepted:
    - spec.selector: {matchExpressions: [{key: zone, operator: NotIn, values: [a]}, {key: app, operator: Exists}]}
    - spec.strategy: {type: Recreate, rollingUpdate: null}
    - spec.strategy: {rollingUpdate: {maxSurge: 200%, maxUnavailable: 0}}
DaemonSet agent:
  refused:
    - spec.updateStrategy: {rollingUpdate: {maxSurge: 1}}
    - spec.updateStrategy: {rollingUpdate: {maxUnavailable: 0}}
  accepted:
    - spec.updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
    - spec.updateStrategy: {type: OnDelete, rollingUpdate: {maxUnavailable: 0}}
StatefulSet db:
  refused:
    - metadata.name: db.main
    - spec.template.spec.containers[0].volumeMounts: [{name: dat, mountPath: /data}]
    - spec.volumeClaimTemplates[0].spec.accessModes: null
    - spec.template.spec.volumes: [{name: settings, configMap: {}}]
    - spec.updateStrategy.rollingUpdate: {partition: 1}
  accepted:
    - spec.template.spec.containers[0].volumeMounts: [{name: data, mountPath: /data}]
    - spec.template.spec.volumes: [{name: data, configMap: {}}]
Job plain:
  refused:
    - spec.backoffLimit: -1
    - spec.backoffLimitPerIndex: 1
    - metadata.name: a-name-of-sixty-four-characters-which-is-too-long-to-be-a-label1
  accepted:
    - spec.completionMode: Indexed
CronJob nightly:
  refused:
    - spec.schedule: 0 0 3 * * *
    - spec.schedule: 0 3 * *
    - spec.schedule: 60 3 * * *
    - spec.schedule: 0 24 * * *
    - spec.schedule: 0 3 0 * *
    - spec.schedule: 0 3 L * *
    - spec.schedule: 0 3 * 13 *
    - spec.schedule: 0 3 * * 1-7
    - spec.schedule: 0 3 * * Monday
    - spec.schedule: "*/0 3 * * *"
    - spec.schedule: "@reboot"
    - spec.schedule: CRON_TZ=UTC 0 3 * * *
    - spec.timeZone: Central European Time
  accepted:
    - spec.schedule: "*/90 0-23/30 01,31 jan-DEC/15 MON-fri/7"
    - spec.schedule: " 00  03 ? * 00 "
    - spec.schedule: "@every 1h30m"
    - spec.timeZone: Etc/GMT+5
Service plain:
  refused:
    - metadata.name: 1api
    - spec.ports: null
    - spec.ports: [{name: a, port: 80}, {name: a, port: 81}]
    - spec.ports: [{name: a, port: 80}, {name: b, port: 80, protocol: TCP}]
    - spec.ports: [{port: 80, targetPort: "8080"}]
    - spec.ports: [{port: 80, nodePort: 30080}]
    - spec.externalTrafficPolicy: Local
    - spec.clusterIP: none
    - spec.clusterIP: None
      spec.type: LoadBalancer
    - spec.loadBalancerSourceRanges: [192.0.2.1]
      spec.type: LoadBalancer
    - spec.externalName: https://db.example
      spec.type: ExternalName
  accepted:
    - spec.ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP, targetPort: "", nodePort: 0}]
    - {spec.ports: null, spec.clusterIP: None}
    - {spec.externalTrafficPolicy: Local, spec.externalIPs: [192.0.2.1]}
    - {spec.type: ExternalName, spec.externalName: db.example., spec.clusterIP: ""}
Ingress api:
  refused:
    - spec.rules[0].host: shop.example:443
    - spec.rules[0].host: 192.0.2.1
    - spec.rules[0].host: "*"
    - spec.rules[0].http.paths[0].path: api
    - spec.rules[0].http.paths[0].path: /a//b
    - spec.rules[0].http.paths[0].backend.service.port: {name: http, number: 80}
    - spec.rules[0].http.paths[0].backend.service.port: {name: "80"}
    - spec.rules: []
  accepted:
    - spec.rules[0].host: "*.shop.example"
    - spec.rules[0].host: ""
    - {"spec.rules[0].http.paths[0].path": "", "spec.rules[0].http.paths[0].pathType": ImplementationSpecific}
NetworkPolicy api:
  refused:
    - spec.ingress[0].from[0].podSelector: {}
    - spec.ingress[0].from[0].ipBlock.cidr: 192.0.2.1
    - spec.ingress[0].from[1]: {}
    - spec.ingress[0].ports[0]: {port: 90, endPort: 80}
  accepted:
    - spec.ingress: [{}, {from: []}]
HorizontalPodAutoscaler api:
  refused:
    - spec.minReplicas: 6
    - spec.minReplicas: 0
    - spec.metrics[0].type: Pods
    - spec.metrics[0].resource.target.averageValue: 1
    - spec.behavior.scaleUp.policies[0].periodSeconds: 3600
  accepted:
    - spec.minReplicas: 5
PodDisruptionBudget api:
  refused:
    - spec.maxUnavailable: 1
    - spec.minAvailable: "1"
    - spec.minAvailable: 101%
  accepted:
    - {spec.minAvailable: null, spec.maxUnavailable: 100%}
Role reader:
  refused:
    - rules[0].apiGroups: null
    - rules[0].verbs: []
    - rules[0]: {nonResourceURLs: [/metrics], verbs: [get]}
  accepted:
    - metadata.name: "system:Reader"
ClusterRoleBinding reader:
  refused:
    - subjects[0].namespace: null
    - subjects[0].apiGroup: rbac.authorization.k8s.io
    - roleRef.kind: Role
    - subjects[0].kind: serviceaccount
ConfigMap open:
  refused:
    - data: {conf/app.ini: a}
  accepted:
    - data: {.env: a, A_b-c.d: ""}
Secret open:
  refused:
    - data: {tls.crt: Yg==}
      type: kubernetes.io/tls
    - data: {config.json: e30=}
      type: kubernetes.io/dockerconfigjson
  accepted:
    - {type: kubernetes.io/tls, data: {tls.crt: ""}, stringData: {tls.key: ""}}
PersistentVolumeClaim pending:
  refused:
    - spec.resources: {}
    - spec.resources.requests.storage: 0Gi
    - spec.accessModes: [ReadWriteOncePod, ReadWriteOnce]
  accepted:
    - spec.storageClassName: ""
PersistentVolume local:
  refused:
    - spec.nodeAffinity: null
    - spec.hostPath: {path: /mnt}
LimitRange limits:
  refused:
    - spec.limits[0].min: {cpu: 3}
ResourceQuota quota:
  refused:
    - spec.hard: {deployments: 3}
CustomResourceDefinition widgets.example.com:
  refused:
    - metadata.name: widget.example.com
    - spec.versions[1].storage: true
ValidatingWebhookConfiguration check:
  refused:
    - webhooks[0].name: check
    - webhooks[0].timeoutSeconds: 60
PriorityClass high:
  refused:
    - value: 2000000000
