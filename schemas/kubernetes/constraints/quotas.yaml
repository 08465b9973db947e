limits:
  uniqueBy: type
  says: has limits already; merge the two items
  items:
    properties:
      type: {type: string, pattern: ^(Container|Pod|PersistentVolumeClaim|.+/.+)$, says: 'must be Container, Pod or PersistentVolumeClaim'}
    allOf:
      - {compareMaps: {each: min, is: le, to: max}, says: is more than max; lower it}
      - {compareMaps: {each: default, is: le, to: max}, says: is more than max; lower it}
      - {compareMaps: {each: min, is: le, to: default}, says: is more than default; lower it}
      - {compareMaps: {each: min, is: le, to: defaultRequest}, says: is more than defaultRequest; lower it}
      - {compareMaps: {each: defaultRequest, is: le, to: default}, says: is more than the default limit; lower it}
      - {compareMaps: {each: defaultRequest, is: le, to: max}, says: is more than max; lower it}
      - if: {properties: {type: {enum: [Container, Pod]}}}
        then: {patternProperties: {^(min|max|default): {propertyNames: {$ref: /containers/resourceName}}}}
    if: {properties: {type: {const: Pod}}}
    then: {patternProperties: {^default: {maxProperties: 0, says: is for the type Container only; move it there}}}
spec:
  properties:
    hard:
      additionalProperties: {$ref: /forms/quantity}
      propertyNames:
        pattern: ^((requests\.|limits\.)?(cpu|memory|ephemeral-storage)|(requests\.)?(storage|hugepages-.*)|pods|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|resourcequotas|secrets|configmaps|persistentvolumeclaims|.+/.+)$
        says: must be a resource such as requests.cpu or pods, or a count such as count/deployments.apps
    scopeSelector: {properties: {matchExpressions: {items: {$ref: /selectors/values}}}}
