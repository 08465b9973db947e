# Older releases checked little of a StatefulSet, so the server tolerates what they let in.
spec:
  properties:
    template: {$ref: /pods/template, onUpdate: tolerated}
    serviceName: {if: {minLength: 1}, then: {$ref: /forms/dnsLabel}, onUpdate: tolerated}
    volumeClaimTemplates:
      onUpdate: tolerated
      items:
        required: [metadata, spec]
        properties:
          metadata: {required: [name], properties: {name: {$ref: /forms/dnsLabel}}}
          spec: {$ref: /volumes/claim}
    updateStrategy: {see: /updates/ofStatefulSet}
    ordinals: {properties: {start: {$ref: /forms/count}}}
    persistentVolumeClaimRetentionPolicy:
      additionalProperties: {enum: [Retain, Delete], says: must be Retain or Delete}
  allOf:
    - $ref: /kinds/apps/workload
    - among:
        each: ["template.spec.containers[*].volumeMounts[*].name", "template.spec.initContainers[*].volumeMounts[*].name"]
        of: ["template.spec.volumes[*].name", "volumeClaimTemplates[*].metadata.name"]
      says: names no volume of the pod and no claim template; add one, or correct the name
      onUpdate: tolerated
