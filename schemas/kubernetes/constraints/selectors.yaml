# Selecting by labels, and placing pods on nodes.
labelExpressions:
  items:
    $ref: /selectors/expression
    properties:
      operator: {enum: [In, NotIn, Exists, DoesNotExist], says: 'must be In, NotIn, Exists or DoesNotExist'}
      values: {items: {$ref: /forms/labelValue}, onUpdate: tolerated}
expression:
  properties: {key: {$ref: /forms/key}, operator: {$ref: /forms/filled}}
  allOf: [$ref: /selectors/values]
values:
  allOf:
    - if: {properties: {operator: {enum: [In, NotIn]}}}
      then:
        required: [values]
        properties: {values: {type: array, minItems: 1, says: &some must list a value for In or NotIn}}
        says: *some
    - if: {properties: {operator: {enum: [Exists, DoesNotExist]}}}
      then: {properties: {values: {maxItems: 0, says: 'must be left out for Exists or DoesNotExist; or use In'}}}
    - if: {properties: {operator: {enum: [Gt, Lt]}}}
      then:
        required: [values]
        properties: {values: {minItems: 1, maxItems: 1, says: must be a single value for Gt or Lt}}

nodeTerm:
  properties:
    matchExpressions: {items: {$ref: /selectors/expression}}
    matchFields:
      items:
        required: [values]
        properties:
          key: {const: metadata.name, says: 'must be metadata.name; match labels with matchExpressions'}
          operator: {enum: [In, NotIn], says: must be In or NotIn}
          values: {minItems: 1, maxItems: 1, items: {$ref: /forms/dnsName}, says: must name a single node}
nodes:
  required: [nodeSelectorTerms]
  properties:
    nodeSelectorTerms: {type: array, minItems: 1, items: {$ref: /selectors/nodeTerm}, says: must hold a term}
weight: {minimum: 1, maximum: 100, says: must be from 1 to 100}
podTerm:
  properties:
    topologyKey: {$ref: /forms/key}
    labelSelector: {$ref: /forms/selector}
    namespaceSelector: {$ref: /forms/selector}
    namespaces: {items: {$ref: /forms/dnsLabel}}
podAffinity:
  properties:
    requiredDuringSchedulingIgnoredDuringExecution: {items: {$ref: /selectors/podTerm}}
    preferredDuringSchedulingIgnoredDuringExecution:
      items: {properties: {weight: {$ref: /selectors/weight}, podAffinityTerm: {$ref: /selectors/podTerm}}}
affinity:
  properties:
    podAffinity: {$ref: /selectors/podAffinity}
    podAntiAffinity: {$ref: /selectors/podAffinity}
    nodeAffinity:
      properties:
        requiredDuringSchedulingIgnoredDuringExecution: {$ref: /selectors/nodes}
        preferredDuringSchedulingIgnoredDuringExecution:
          items: {properties: {weight: {$ref: /selectors/weight}, preference: {$ref: /selectors/nodeTerm}}}

tolerations:
  items:
    properties: {key: {$ref: /forms/key}}
    if: {required: [operator], properties: {operator: {const: Exists}}}
    then: {properties: {value: {maxLength: 0, says: 'must be left out with the operator Exists; or use Equal'}}}
    else: {required: [key], properties: {value: {$ref: /forms/labelValue}}, says: must be set unless the operator is Exists}
    dependentSchemas:
      tolerationSeconds:
        required: [effect]
        properties: {effect: {const: NoExecute, says: &evicts must be NoExecute where tolerationSeconds is set}}
        says: *evicts
spread:
  unique: {each: ["[*].topologyKey"], with: {whenUnsatisfiable: ""}}
  says: is used twice with the same whenUnsatisfiable; merge the two constraints
  items:
    properties:
      maxSkew: {$ref: /forms/positive}
      minDomains: {$ref: /forms/positive}
      topologyKey: {$ref: /forms/filled}
      whenUnsatisfiable: {$ref: /forms/filled}
      nodeAffinityPolicy: {$ref: /forms/filled}
      nodeTaintsPolicy: {$ref: /forms/filled}
      labelSelector: {$ref: /forms/selector, onUpdate: tolerated}
    dependentSchemas:
      minDomains: {properties: {whenUnsatisfiable: {const: DoNotSchedule, says: must be DoNotSchedule where minDomains is set}}}
