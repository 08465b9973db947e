PriorityClass:
  if: {properties: {metadata: {required: [name], properties: {name: {pattern: ^system-}}}}}
  then:
    properties:
      metadata:
        properties:
          name: {enum: [system-cluster-critical, system-node-critical], says: 'must not start with system-, which is reserved'}
  else: {properties: {value: {maximum: 1000000000, says: must be at most 1000000000}}}
