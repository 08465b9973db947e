ValidatingWebhookConfiguration: &configuration
  properties:
    webhooks:
      uniqueBy: name
      says: is the name of another webhook; rename one
      onUpdate: tolerated
      items:
        properties:
          name: {$ref: /forms/dnsName, pattern: '\..+\.', says: 'must have three parts or more, as check.example.com does'}
          sideEffects: {enum: [None, NoneOnDryRun], says: must be None or NoneOnDryRun}
          failurePolicy: {$ref: /forms/filled}
          matchPolicy: {$ref: /forms/filled}
          timeoutSeconds: {minimum: 1, maximum: 30, says: must be from 1 to 30}
          admissionReviewVersions: {type: array, contains: {enum: [v1, v1beta1]}, says: must list v1}
          namespaceSelector: {$ref: /forms/selector}
          objectSelector: {$ref: /forms/selector}
          rules: {$ref: /kinds/admissionregistration.k8s.io/rules}
          matchConditions: &conditions {items: {properties: {name: {$ref: /forms/key}, expression: {$ref: /forms/filled}}}}
          clientConfig:
            oneOf: [required: [url], required: [service]]
            says: must have exactly one of url and service
            properties:
              url: {pattern: '^[Hh][Tt][Tt][Pp][Ss]://', says: 'must start with https://'}
              service:
                properties:
                  name: {$ref: /forms/filled}
                  namespace: {$ref: /forms/filled}
                  port: {$ref: /forms/port}
                  path: {pattern: ^(/|$), says: must start with /}
        required: [admissionReviewVersions]
MutatingWebhookConfiguration: *configuration
rules:
  items:
    required: [apiGroups, apiVersions, operations, resources]
    properties:
      apiGroups: {$ref: /kinds/admissionregistration.k8s.io/listed}
      apiVersions: {$ref: /kinds/admissionregistration.k8s.io/listed, items: {$ref: /forms/filled}}
      operations: {$ref: /kinds/admissionregistration.k8s.io/listed, items: {$ref: /forms/filled}}
      resources: {type: array, minItems: 1, items: {$ref: /forms/filled}, says: must not be empty}
      scope: {enum: [Cluster, Namespaced, "*"], says: 'must be Cluster, Namespaced or *'}
listed:
  type: array
  minItems: 1
  says: must not be empty
  if: {contains: {const: "*"}}
  then: {maxItems: 1, says: must list nothing beside *}
resources:
  properties:
    resourceRules: {$ref: /kinds/admissionregistration.k8s.io/rules}
    excludeResourceRules: {$ref: /kinds/admissionregistration.k8s.io/rules}
    namespaceSelector: {$ref: /forms/selector}
    objectSelector: {$ref: /forms/selector}
ValidatingAdmissionPolicy:
  required: [spec]
  properties:
    spec:
      required: [matchConstraints]
      allOf: [{anyOf: [required: [validations], required: [auditAnnotations]], says: must have validations or auditAnnotations}]
      properties:
        matchConstraints: {$ref: /kinds/admissionregistration.k8s.io/resources, required: [resourceRules]}
        matchConditions: *conditions
        paramKind: {required: [apiVersion, kind]}
        validations: {items: {properties: {expression: {$ref: /forms/filled}}}}
ValidatingAdmissionPolicyBinding:
  required: [spec]
  properties:
    spec:
      required: [policyName, validationActions]
      properties:
        policyName: {$ref: /forms/dnsName}
        matchResources: {$ref: /kinds/admissionregistration.k8s.io/resources}
        validationActions:
          not: {allOf: [contains: {const: Deny}, contains: {const: Warn}]}
          says: cannot have both Deny and Warn; remove one of them
        paramRef:
          required: [parameterNotFoundAction]
          allOf: [{oneOf: [required: [name], required: [selector]], says: must have exactly one of name and selector}]
