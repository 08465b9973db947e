spec:
  properties:
    podSelector: {$ref: /forms/selector}
    policyTypes: {maxItems: 2, items: {$ref: /forms/filled}, says: must name Ingress and Egress at most once each}
    ingress: {items: {properties: {from: {$ref: /network-policies/peers}, ports: {$ref: /network-policies/ports}}}}
    egress: {items: {properties: {to: {$ref: /network-policies/peers}, ports: {$ref: /network-policies/ports}}}}
peers:
  items:
    minProperties: 1
    says: must have a podSelector, a namespaceSelector or an ipBlock; to allow all, leave the list out
    properties:
      podSelector: {$ref: /forms/selector}
      namespaceSelector: {$ref: /forms/selector}
      ipBlock: {properties: {cidr: {$ref: /forms/range}, except: {items: {$ref: /forms/range}}}}
    dependentSchemas:
      ipBlock: {maxProperties: 1, says: cannot have a selector beside ipBlock; give each an item of its own}
ports:
  items:
    properties: {port: {$ref: /forms/portOrName}, endPort: {$ref: /forms/port}, protocol: {$ref: /forms/filled}}
    dependentSchemas:
      endPort:
        required: [port]
        properties: {port: {type: integer, says: must be a number where endPort is set}}
        allOf: [{compare: {each: port, is: le, to: endPort}, says: is more than endPort; swap them}]
