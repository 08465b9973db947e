Lease:
  properties:
    spec: {properties: {leaseDurationSeconds: {$ref: /forms/positive}, leaseTransitions: {$ref: /forms/count}}}
