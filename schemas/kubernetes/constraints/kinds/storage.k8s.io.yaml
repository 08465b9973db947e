StorageClass:
  properties:
    provisioner: {$ref: /forms/annotationKey, allOf: [$ref: /forms/filled]}
    reclaimPolicy: {not: {const: Recycle}, says: must be Delete or Retain}
    volumeBindingMode: {$ref: /forms/filled}
    allowedTopologies:
      items:
        properties:
          matchLabelExpressions:
            items: {properties: {key: {$ref: /forms/key}, values: {minItems: 1, uniqueItems: true, says: 'must list values, each once'}}}
VolumeAttributesClass:
  required: [parameters]
  properties:
    driverName: {$ref: /forms/filled}
    parameters: {minProperties: 1, says: must not be empty}
CSIDriver: {}
VolumeAttachment:
  properties:
    spec:
      properties:
        attacher: {$ref: /forms/filled}
        nodeName: {$ref: /forms/dnsName}
        source:
          oneOf: [required: [persistentVolumeName], required: [inlineVolumeSpec]]
          says: must have exactly one of persistentVolumeName and inlineVolumeSpec
