# The settings of a pod that many do without.
security:
  $ref: /containers/identity
  properties:
    fsGroup: {$ref: /containers/id}
    supplementalGroups: {items: {$ref: /containers/id}}
    fsGroupChangePolicy: {$ref: /forms/filled}
    supplementalGroupsPolicy: {$ref: /forms/filled}
    seLinuxChangePolicy: {enum: [Recursive, MountOption], says: must be Recursive or MountOption}
    sysctls:
      uniqueBy: name
      says: is set twice; remove one
      items:
        properties:
          name:
            type: string
            pattern: '^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$'
            says: must be the name of a kernel parameter, such as net.core.somaxconn
others:
  properties:
    activeDeadlineSeconds: {$ref: /forms/positive}
    hostname: {$ref: /forms/dnsLabel}
    subdomain: {$ref: /forms/dnsLabel}
    nodeName: {$ref: /forms/dnsName}
    priorityClassName: {$ref: /forms/dnsName}
    runtimeClassName: {$ref: /forms/dnsName}
    resources: {see: /pods/resources}
    overhead: {propertyNames: {$ref: /containers/resourceName}}
    preemptionPolicy: {$ref: /forms/filled}
    os: {properties: {name: {enum: [linux, windows], says: must be linux or windows}}}
    ephemeralContainers: {maxItems: 0, says: can only be added to a running pod; use kubectl debug, onUpdate: tolerated}
    readinessGates: {items: {properties: {conditionType: {$ref: /forms/key}}}}
    schedulingGates: {items: {properties: {name: {$ref: /forms/key}}}}
    hostAliases: {see: /pod-settings/hostAliases}
    dnsConfig: {see: /pod-settings/dns}
    resourceClaims:
      uniqueBy: name
      says: is the name of another claim of this pod; rename one
      items:
        oneOf: [required: [resourceClaimName], required: [resourceClaimTemplateName]]
        says: must have exactly one of resourceClaimName and resourceClaimTemplateName
        additionalProperties: {$ref: /forms/dnsName}
  allOf:
    - if: {required: [dnsPolicy], properties: {dnsPolicy: {const: None}}}
      then:
        required: [dnsConfig]
        properties: {dnsConfig: {required: [nameservers], says: &resolves must be set where dnsPolicy is None}}
        says: *resolves
    - if: {required: [hostNetwork], properties: {hostNetwork: {const: true}}}
      then:
        properties:
          containers:
            items:
              properties:
                ports:
                  items:
                    compare: {each: hostPort, is: eq, to: containerPort}
                    says: must equal containerPort where hostNetwork is true
    - if: {required: [hostPID], properties: {hostPID: {const: true}}}
      then: {properties: {shareProcessNamespace: {const: false, says: contradicts hostPID; remove one of them}}}
    - if: {required: [hostUsers], properties: {hostUsers: {const: false}}}
      then:
        patternProperties:
          ^host(Network|PID|IPC)$: {const: false, says: "contradicts hostUsers: false; remove one of them"}
hostAliases:
  items: {properties: {ip: {$ref: /forms/address}, hostnames: {items: {$ref: /forms/dnsName}}}}
dns:
  properties:
    nameservers: {maxItems: 3, items: {$ref: /forms/address}, says: must list at most three servers}
    options: {items: {required: [name], properties: {name: {$ref: /forms/filled}}}}
    searches: {items: {type: string, pattern: '^[-_.a-z0-9]+$', says: must be a domain in lower case}}
