spec:
  properties:
    selector: {propertyNames: {$ref: /forms/key}}
    ports:
      items:
        properties:
          name: {$ref: /forms/dnsLabel}
          appProtocol: {$ref: /forms/key}
          targetPort: {$ref: /forms/portOrName}
      if: {minItems: 2}
      then: {see: /services/ports}
  # The commonest Service needs no more.
  if:
    required: [ports]
    propertyNames: {enum: [ports, selector, type]}
    properties: {type: {const: ClusterIP}, ports: {type: array, minItems: 1, items: {properties: {nodePort: false}}}}
  else: {see: /services/ofType}
ports:
  items: {required: [name], properties: {name: {$ref: /forms/filled}}, says: must be set where there are several ports}
  allOf:
    - {uniqueBy: name, says: is the name of another port; rename one}
    - {unique: {each: ["[*].port"], with: {protocol: TCP}}, says: is used twice with the same protocol; change or remove one}
    - {unique: {each: ["[*].nodePort"], with: {protocol: TCP}}, says: is used twice with the same protocol; change or remove one}
# An update that changes the type drops the fields that only the old type had.
ofType:
  properties:
    clusterIP: {if: {const: None}, else: {$ref: /forms/address}}
    externalIPs: {items: {$ref: /forms/address}}
    loadBalancerSourceRanges: {items: {$ref: /forms/range}}
    loadBalancerClass: {$ref: /forms/key}
    ipFamilyPolicy: {$ref: /forms/filled}
    ipFamilies: {uniqueItems: true, items: {$ref: /forms/filled}, says: must name each family once}
    ports: {items: {properties: {nodePort: {$ref: /forms/port}}}}
    trafficDistribution: {enum: [PreferClose, PreferSameZone, PreferSameNode], says: 'must be PreferClose, PreferSameZone or PreferSameNode'}
  dependentSchemas:
    clusterIPs: {required: [clusterIP], says: must be set where clusterIPs is, onUpdate: settled}
  allOf:
    - if: &alias {required: [type], properties: {type: {const: ExternalName}}}
      then:
        required: [externalName]
        properties:
          externalName: {type: string, pattern: '^[a-z0-9][-.a-z0-9]*$', says: 'must be a host name in lower case, without a scheme or a port'}
        patternProperties:
          ^(clusterIPs?|ipFamilies|ipFamilyPolicy)$: {not: {}, says: must be left out of an ExternalName Service, onUpdate: settled}
    - if: {anyOf: [*alias, {required: [clusterIP], properties: {clusterIP: {const: None}}}, required: [clusterIPs]]}
      else:
        required: [ports]
        properties: {ports: {type: array, minItems: 1, says: &ports "must list a port, unless the Service is headless (clusterIP: None)"}}
        says: *ports
        onUpdate: settled
    - if: &external {required: [type], properties: {type: {enum: [NodePort, LoadBalancer]}}}
      then: {properties: {clusterIP: {not: {const: None}, says: cannot be None in a NodePort or LoadBalancer Service; change the type}}}
    - if: {properties: {type: {const: ClusterIP}}}
      then:
        properties:
          ports: {items: {properties: {nodePort: {not: {}, says: needs the type NodePort or LoadBalancer, onUpdate: settled}}}}
    - if: {anyOf: [*external, required: [externalIPs]]}
      else: {properties: {externalTrafficPolicy: {not: {}, says: needs the type NodePort or LoadBalancer, onUpdate: settled}}}
    - if: {required: [type], properties: {type: {const: LoadBalancer}}}
      else:
        properties: {loadBalancerSourceRanges: {maxItems: 0, says: needs the type LoadBalancer}}
        patternProperties:
          ^(loadBalancerClass|allocateLoadBalancerNodePorts)$: {not: {}, says: needs the type LoadBalancer, onUpdate: settled}
    - if: {required: [type, externalTrafficPolicy], properties: {type: {const: LoadBalancer}, externalTrafficPolicy: {const: Local}}}
      else:
        properties:
          healthCheckNodePort: {not: {}, says: "needs the type LoadBalancer and externalTrafficPolicy: Local", onUpdate: settled}
    - if: {required: [sessionAffinity], properties: {sessionAffinity: {const: ClientIP}}}
      then:
        properties:
          sessionAffinityConfig:
            properties: {clientIP: {properties: {timeoutSeconds: {minimum: 1, maximum: 86400, says: must be from 1 to 86400}}}}
