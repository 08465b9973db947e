# How workloads roll out.
zero: {enum: [0, 0%]}
rolling:
  properties:
    maxUnavailable: {$ref: /forms/share}
    maxSurge: {minimum: 0, pattern: '^[0-9]+%$', says: 'must be a number without quotes and not negative, or a percentage'}
ofDeployment:
  if: {required: [type], properties: {type: {const: Recreate}}}
  then: {properties: {rollingUpdate: {not: {}, says: must be left out where the type is Recreate}}}
  else:
    properties:
      rollingUpdate:
        $ref: /updates/rolling
        if: {required: [maxSurge], properties: {maxSurge: {$ref: /updates/zero}}}
        then: {properties: {maxUnavailable: {$ref: /updates/progress}}}
progress: {not: {$ref: /updates/zero}, says: cannot be 0 while maxSurge is 0; raise one of them}
ofDaemonSet:
  if: {required: [type], properties: {type: {const: OnDelete}}}
  else:
    properties:
      rollingUpdate:
        $ref: /updates/rolling
        if: {properties: {maxSurge: {$ref: /updates/zero}}}
        then: {properties: {maxUnavailable: {$ref: /updates/progress}}}
        else:
          required: [maxUnavailable]
          properties:
            maxUnavailable: {enum: [0, 0%], says: 'must be 0 where maxSurge is set, and is 1 by default'}
ofStatefulSet:
  if: {required: [type], properties: {type: {const: OnDelete}}}
  then: {properties: {rollingUpdate: {not: {}, says: must be left out where the type is OnDelete}}}
  else: {properties: {rollingUpdate: {properties: {partition: {$ref: /forms/count}}}}}
