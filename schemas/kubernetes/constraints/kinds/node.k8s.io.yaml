RuntimeClass:
  properties:
    handler: {$ref: /forms/dnsLabel}
    scheduling: {properties: {nodeSelector: {$ref: /forms/labels}, tolerations: {$ref: /selectors/tolerations}}}
