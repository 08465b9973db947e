# A pod's volumes, their mounts, and claims.
mounted:
  among:
    each: ["containers[*].volumeMounts[*].name", "initContainers[*].volumeMounts[*].name", "containers[*].volumeDevices[*].name"]
    of: ["volumes[*].name"]
  says: names no volume of the pod; add one under volumes, or correct the name
mounting:
  properties: {volumeMounts: {$ref: /volumes/mounts}}
  if: {required: [securityContext], properties: {securityContext: {required: [privileged], properties: {privileged: {const: true}}}}}
  else:
    properties:
      volumeMounts:
        items: {properties: {mountPropagation: {not: {const: Bidirectional}, says: can be Bidirectional in a privileged container only}}}
mounts:
  uniqueBy: mountPath
  says: is the path of another mount of this container; mount one of them elsewhere
  items:
    properties:
      mountPath: {$ref: /forms/filled}
      subPath: {$ref: /volumes/inside}
      subPathExpr: {$ref: /volumes/inside}
      mountPropagation: {$ref: /forms/filled}
      recursiveReadOnly: {enum: [Disabled, Enabled, IfPossible], says: 'must be Disabled, Enabled or IfPossible'}
    dependentSchemas:
      subPath: {properties: {subPathExpr: {not: {}, says: cannot be used together with subPath; remove one of them}}}
inside:
  type: string
  minLength: 1
  not: {type: string, pattern: '^/|(^|/)\.\.(/|$)'}
  says: must be a path within the volume, with no leading / and no ..
mode:
  minimum: 0
  maximum: 511
  says: must be from 0 to 0777 in octal; write it with a leading zero, or in decimal, as 420 for 0644

ofPod:
  uniqueBy: name
  says: is the name of another volume of this pod; rename one
  items:
    # Here and below, the server first drops what is behind a feature gate.
    if: {required: [image]}
    else: {maxProperties: 2, says: 'must have a single source, such as configMap or emptyDir; give each a volume of its own'}
    properties:
      configMap: &named {$ref: /volumes/files, required: [name], properties: {name: {$ref: /forms/filled}}}
      secret: {$ref: /volumes/files, required: [secretName], properties: {secretName: {$ref: /forms/filled}}}
      downwardAPI: &downward {$ref: /volumes/files, properties: {items: {see: /volumes/downward}}}
      persistentVolumeClaim: {properties: {claimName: {$ref: /forms/filled}}}
      emptyDir: {properties: {sizeLimit: {$ref: /forms/quantity}}}
      hostPath: {$ref: /volumes/hostPath}
      nfs: {$ref: /volumes/nfs}
      csi: {properties: {driver: {$ref: /forms/filled}}}
      ephemeral:
        required: [volumeClaimTemplate]
        properties: {volumeClaimTemplate: {properties: {spec: {see: /volumes/claim}}}}
      projected:
        $ref: /volumes/files
        properties:
          sources:
            items:
              if: {anyOf: [required: [clusterTrustBundle], required: [podCertificate]]}
              else: {maxProperties: 1, says: must have a single source; give each an item of its own}
              properties:
                configMap: *named
                secret: *named
                downwardAPI: *downward
                serviceAccountToken:
                  properties:
                    path: {$ref: /forms/filled}
                    expirationSeconds: {minimum: 600, says: must be at least 600}
files:
  properties:
    defaultMode: {$ref: /volumes/mode}
    items: {items: {properties: {key: {$ref: /forms/filled}, path: {$ref: /volumes/inside}, mode: {$ref: /volumes/mode}}}}
downward:
  items:
    oneOf: [required: [fieldRef], required: [resourceFieldRef]]
    says: must have exactly one of fieldRef and resourceFieldRef
    properties:
      resourceFieldRef: {$ref: /containers/resourceField, required: [containerName]}
      fieldRef:
        properties:
          fieldPath:
            type: string
            pattern: ^metadata\.(name|namespace|uid|(labels|annotations)(\['.+'\])?)$
            says: must be metadata.name, .namespace, .uid, .labels or .annotations; pass others as variables
hostPath:
  properties:
    path: {type: string, minLength: 1, not: {type: string, pattern: '(^|/)\.\.(/|$)'}, says: must be a path with no ..}
nfs:
  properties:
    server: {$ref: /forms/filled}
    path: {type: string, pattern: ^/, says: must be an absolute path}

claim:
  allOf: [$ref: /forms/block, $ref: /volumes/access]
  required: [resources]
  properties:
    storageClassName: {$ref: /volumes/class}
    volumeAttributesClassName: {$ref: /volumes/class}
    selector: {see: /forms/selector}
    resources: {required: [requests], properties: {requests: {$ref: /volumes/size}}}
    dataSource: &source {properties: {name: {$ref: /forms/filled}, kind: {$ref: /forms/filled}}}
    dataSourceRef: *source
class: {if: {minLength: 1}, then: {$ref: /forms/dnsName}}
size:
  $ref: /forms/block
  required: [storage]
  properties:
    storage: {$ref: /forms/amount}
access:
  required: [accessModes]
  properties:
    volumeMode: {$ref: /forms/filled}
    accessModes:
      type: array
      minItems: 1
      says: must name a mode, such as ReadWriteOnce
      items:
        enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod]
        says: must be ReadWriteOnce, ReadOnlyMany, ReadWriteMany or ReadWriteOncePod
      if: {contains: {const: ReadWriteOncePod}}
      then: {items: {const: ReadWriteOncePod, says: cannot be used together with ReadWriteOncePod; remove one of them}}
