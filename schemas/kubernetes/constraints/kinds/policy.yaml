PodDisruptionBudget:
  properties:
    spec:
      properties:
        minAvailable: {$ref: /forms/share}
        maxUnavailable: {$ref: /forms/share}
        selector: {$ref: /forms/selector}
        unhealthyPodEvictionPolicy: {$ref: /forms/filled}
      dependentSchemas:
        minAvailable: {properties: {maxUnavailable: {not: {}, says: cannot be used together with minAvailable; remove one of them}}}
