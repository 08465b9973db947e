DeviceClass: {}
ResourceClaim: {properties: {spec: {$ref: /kinds/resource.k8s.io/claim}}}
ResourceClaimTemplate: {properties: {spec: {properties: {spec: {$ref: /kinds/resource.k8s.io/claim}}}}}
claim:
  properties:
    devices:
      properties:
        requests:
          uniqueBy: name
          says: is the name of another request; rename one
          items:
            oneOf: [required: [exactly], required: [firstAvailable]]
            says: must have exactly one of exactly and firstAvailable
            properties:
              name: {$ref: /forms/dnsLabel}
              exactly: &request
                properties: {name: {$ref: /forms/dnsLabel}, deviceClassName: {$ref: /forms/dnsName}, count: {$ref: /forms/positive}}
              firstAvailable: {items: *request}
        config: {items: {required: [opaque]}}
