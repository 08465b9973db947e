# What the server asks of a CRD beyond its OpenAPI.
match: {platform: kubernetes, group: apiextensions.k8s.io, type: CustomResourceDefinition}
fields:
  spec.versions:
    # Twice `not`, so that `expects` gives the message.
    not:
      not:
        contains: {required: [storage], properties: {storage: {const: true}}}
        maxContains: 1
    expects: "a list in which exactly one version has storage: true"
