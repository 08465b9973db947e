HorizontalPodAutoscaler:
  required: [spec]
  properties:
    spec:
      compare: {each: minReplicas, is: le, to: maxReplicas}
      says: is more than maxReplicas; lower it or raise that
      properties:
        maxReplicas: {$ref: /forms/positive}
        minReplicas: {$ref: /forms/positive, onUpdate: tolerated}
        targetCPUUtilizationPercentage: {$ref: /forms/positive}
        scaleTargetRef:
          $ref: /kinds/autoscaling/reference
          if: {properties: {kind: {const: ReplicationController}}}
          else:
            required: [apiVersion]
            properties: {apiVersion: {type: string, pattern: ./., says: &group 'must name the group and version of the target, such as apps/v1'}}
            says: *group
            onUpdate: tolerated
        metrics: {items: {see: /kinds/autoscaling/metric}}
        behavior: {additionalProperties: {see: /kinds/autoscaling/behavior}}
reference: {properties: {kind: {$ref: /forms/pathSegment}, name: {$ref: /forms/pathSegment}}}
metric:
  oneOf:
    - {required: [resource], properties: {type: {const: Resource}}}
    - {required: [containerResource], properties: {type: {const: ContainerResource}}}
    - {required: [pods], properties: {type: {const: Pods}}}
    - {required: [object], properties: {type: {const: Object}}}
    - {required: [external], properties: {type: {const: External}}}
  maxProperties: 2
  says: >-
    must have the type Resource, ContainerResource, Pods, Object or External, and only the block of
    that name
  properties:
    resource: &utilization
      properties:
        name: {$ref: /forms/filled}
        container: {$ref: /forms/dnsLabel}
        target:
          $ref: /kinds/autoscaling/target
          oneOf: [required: [averageUtilization], required: [averageValue]]
          says: must have exactly one of averageUtilization and averageValue
    containerResource: *utilization
    pods:
      properties:
        metric: &named {properties: {name: {$ref: /forms/pathSegment}}}
        target: {$ref: /kinds/autoscaling/target, required: [averageValue]}
    object:
      properties:
        metric: *named
        describedObject: {$ref: /kinds/autoscaling/reference}
        target:
          $ref: /kinds/autoscaling/target
          anyOf: [required: [value], required: [averageValue]]
          says: must have value or averageValue
    external:
      properties:
        metric: *named
        target:
          $ref: /kinds/autoscaling/target
          oneOf: [required: [value], required: [averageValue]]
          says: must have exactly one of value and averageValue
target:
  properties:
    type: {enum: [Utilization, Value, AverageValue], says: 'must be Utilization, Value or AverageValue'}
    averageUtilization: {$ref: /forms/positive}
    value: {$ref: /forms/amount}
    averageValue: {$ref: /forms/amount}
behavior:
  properties:
    stabilizationWindowSeconds: {minimum: 0, maximum: 3600, says: must be from 0 to 3600}
    selectPolicy: {enum: [Max, Min, Disabled], says: 'must be Max, Min or Disabled'}
    policies:
      items:
        properties:
          type: {enum: [Pods, Percent], says: must be Pods or Percent}
          value: {$ref: /forms/positive}
          periodSeconds: {minimum: 1, maximum: 1800, says: must be from 1 to 1800}
