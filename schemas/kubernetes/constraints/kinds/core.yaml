Pod:
  required: [spec]
  properties: {spec: {allOf: [$ref: /pods/spec, $ref: /pods/mounts]}}
PodTemplate: {properties: {template: {$ref: /kinds/apps/template}}}
ReplicationController:
  required: [spec]
  properties:
    spec:
      required: [template]
      properties: {template: {$ref: /kinds/apps/template}}
      additionalProperties: {$ref: /forms/count}
Service:
  required: [spec]
  properties:
    metadata: {properties: {name: {$ref: /forms/serviceName}}}
    spec: {$ref: /services/spec}
Endpoints:
  properties:
    subsets:
      items:
        anyOf: [required: [addresses], required: [notReadyAddresses]]
        says: must have addresses or notReadyAddresses
        properties:
          addresses: &addresses {items: {properties: {ip: {$ref: /forms/address}, hostname: {$ref: /forms/dnsLabel}}}}
          notReadyAddresses: *addresses
          ports:
            items: {properties: {port: {$ref: /forms/port}, name: {$ref: /forms/dnsLabel}}}
            if: {minItems: 2}
            then: {items: {required: [name], says: must be set where there are several ports}}
        onUpdate: tolerated

Namespace: {}
ServiceAccount: {}
ConfigMap:
  properties: {data: &keys {propertyNames: {$ref: /forms/dataKey}}, binaryData: *keys}
Secret:
  properties: {data: *keys, stringData: *keys}
  dependentSchemas: {type: {see: /secrets/ofType}}

PersistentVolumeClaim: {required: [spec], properties: {spec: {$ref: /volumes/claim}}}
PersistentVolume:
  required: [spec]
  properties:
    spec:
      $ref: /volumes/access
      required: [capacity]
      properties:
        capacity: {$ref: /volumes/size, propertyNames: {const: storage, says: must be storage}}
        storageClassName: {$ref: /volumes/class}
        hostPath: {$ref: /volumes/hostPath}
        nfs: {$ref: /volumes/nfs}
        local: {$ref: /volumes/hostPath}
        csi: {properties: {driver: {$ref: /forms/filled}, volumeHandle: {$ref: /forms/filled}}}
        nodeAffinity: {type: object, required: [required], says: must be set, properties: {required: {$ref: /selectors/nodes}}}
      dependentSchemas:
        local: {required: [nodeAffinity], says: 'must be set for a local volume, to name its node'}
      allOf:
        - oneOf: [required: [awsElasticBlockStore], required: [azureDisk], required: [azureFile], required: [cephfs],
                  required: [cinder], required: [csi], required: [fc], required: [flexVolume], required: [flocker],
                  required: [gcePersistentDisk], required: [glusterfs], required: [hostPath], required: [iscsi],
                  required: [local], required: [nfs], required: [photonPersistentDisk], required: [portworxVolume],
                  required: [quobyte], required: [rbd], required: [scaleIO], required: [storageos], required: [vsphereVolume]]
          says: must have exactly one source, such as csi, nfs or local

LimitRange: {properties: {spec: {properties: {limits: {$ref: /quotas/limits}}}}}
ResourceQuota: {properties: {spec: {$ref: /quotas/spec}}}
Node:
  properties:
    spec:
      properties:
        podCIDRs: {items: {$ref: /forms/range}}
        podCIDR: {$ref: /forms/range}
        taints:
          items: {properties: {key: {$ref: /forms/key}, value: {$ref: /forms/labelValue}, effect: {$ref: /forms/filled}}}
