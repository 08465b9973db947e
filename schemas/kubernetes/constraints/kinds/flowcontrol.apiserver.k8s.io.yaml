FlowSchema:
  properties:
    spec:
      properties:
        matchingPrecedence: {minimum: 1, maximum: 10000, says: must be from 1 to 10000}
        priorityLevelConfiguration: {properties: {name: {$ref: /forms/dnsName}}}
        rules:
          items:
            anyOf: [required: [resourceRules], required: [nonResourceRules]]
            says: must have resourceRules or nonResourceRules
            properties:
              resourceRules:
                items:
                  if: {required: [clusterScope], properties: {clusterScope: {const: true}}}
                  else: {required: [namespaces], says: must be set unless clusterScope is true}
PriorityLevelConfiguration:
  properties:
    spec:
      properties: {type: {enum: [Exempt, Limited], says: must be Exempt or Limited}}
      if: {properties: {type: {const: Limited}}}
      then: {required: [limited]}
