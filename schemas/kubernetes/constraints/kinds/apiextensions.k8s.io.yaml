CustomResourceDefinition:
  properties:
    spec:
      properties:
        group: {$ref: /forms/dnsName, pattern: '\.', says: 'must be a domain with a dot, such as example.com'}
        scope: {enum: [Cluster, Namespaced], says: must be Cluster or Namespaced}
        names:
          properties:
            kind: {$ref: /forms/filled}
            plural: &name {$ref: /forms/serviceName}
            singular: *name
            shortNames: {items: *name}
            categories: {items: *name}
        versions:
          if: {minItems: 2}
          then: {uniqueBy: name, says: is the name of another version; rename one}
          items:
            required: [schema]
            properties:
              name: *name
              schema:
                required: [openAPIV3Schema]
                properties: {openAPIV3Schema: {$ref: /forms/block, properties: {type: {const: object, says: must be object}}}}
              additionalPrinterColumns:
                items:
                  properties:
                    name: {$ref: /forms/filled}
                    type: {enum: [integer, number, string, boolean, date], says: 'must be integer, number, string, boolean or date'}
                    jsonPath: {type: string, pattern: '^\.', says: must start with a dot}
        conversion:
          properties: {strategy: {enum: [None, Webhook], says: must be None or Webhook}}
          if: {properties: {strategy: {const: Webhook}}}
          then: {required: [webhook], properties: {webhook: {required: [clientConfig]}}}
