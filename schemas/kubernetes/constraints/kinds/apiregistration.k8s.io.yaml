APIService:
  properties:
    spec:
      properties:
        groupPriorityMinimum: {minimum: 1, maximum: 20000, says: must be from 1 to 20000}
        versionPriority: {minimum: 1, maximum: 1000, says: must be from 1 to 1000}
        service: {required: [name, namespace]}
      dependentSchemas:
        caBundle: {properties: {insecureSkipTLSVerify: {const: false, says: contradicts caBundle; remove one of them}}}
