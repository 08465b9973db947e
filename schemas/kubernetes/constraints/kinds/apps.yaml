workload:
  selects: template.metadata.labels
  says: does not match the pod template
  properties:
    minReadySeconds: {$ref: /forms/count}
    revisionHistoryLimit: {$ref: /forms/count}
    selector:
      $ref: /forms/selector
      anyOf:
        - {required: [matchLabels], properties: {matchLabels: {type: object, minProperties: 1}}}
        - {required: [matchExpressions], properties: {matchExpressions: {type: array, minItems: 1}}}
      says: must name a label of the pod template under matchLabels
    template:
      required: [spec]
      properties:
        spec:
          properties:
            activeDeadlineSeconds: {not: {}, says: is for Jobs and bare pods only; remove it}
template: {$ref: /pods/template, properties: {spec: {$ref: /pods/mounts}}}

Deployment:
  properties:
    spec:
      $ref: /kinds/apps/workload
      properties:
        template: {$ref: /kinds/apps/template}
        strategy: {see: /updates/ofDeployment}
        progressDeadlineSeconds: {$ref: /forms/positive}
      dependentSchemas:
        minReadySeconds:
          compare: {each: minReadySeconds, is: lt, to: progressDeadlineSeconds, otherwise: 600}
          says: must be less than progressDeadlineSeconds, which is 600 by default; raise that
DaemonSet:
  properties:
    spec:
      $ref: /kinds/apps/workload
      properties: {template: {$ref: /kinds/apps/template}, updateStrategy: {see: /updates/ofDaemonSet}}
ReplicaSet:
  properties:
    spec:
      $ref: /kinds/apps/workload
      properties: {template: {$ref: /kinds/apps/template}, replicas: {$ref: /forms/count}}
StatefulSet:
  properties:
    metadata: {properties: {name: {$ref: /forms/dnsLabel}}}
    spec: {$ref: /stateful-sets/spec}
