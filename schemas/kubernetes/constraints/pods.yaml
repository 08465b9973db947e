# What nearly every pod has. The rest is in files that are read when a pod needs them.
template:
  properties: {metadata: {$ref: /forms/metadata}, spec: {$ref: /pods/spec}}
spec:
  $ref: /forms/block
  required: [containers]
  properties:
    containers: {items: {$ref: /pods/container}}
    initContainers: {items: {$ref: /pods/container, see: /containers/init}}
    serviceAccountName: {$ref: /forms/dnsName}
    volumes: {see: /volumes/ofPod}
    affinity: {see: /selectors/affinity}
    tolerations: {see: /selectors/tolerations}
    topologySpreadConstraints: {see: /selectors/spread}
    nodeSelector: {see: /forms/labels}
    securityContext: {see: /pod-settings/security}
  allOf:
    - if: {propertyNames: {enum: [containers, serviceAccountName, restartPolicy, imagePullSecrets, volumes,
                                  affinity, tolerations, nodeSelector, securityContext]}}
      else: {see: /pod-settings/others}
    - if:
        properties:
          initContainers: false
          containers:
            maxItems: 1
            items: {properties: {lifecycle: false, resources: {properties: {claims: false}},
                                 ports: {items: {properties: {hostPort: false}}}}}
      else: {see: /containers/together}
# A StatefulSet has more to mount.
mounts:
  if: {properties: {initContainers: false, containers: {items: {properties: {volumeMounts: false, volumeDevices: false}}}}}
  else: {see: /volumes/mounted}

container:
  properties:
    image: {$ref: /forms/filled}
    ports:
      if: {minItems: 2}
      then: {see: /containers/ports}
      items:
        properties:
          name: {$ref: /forms/portOrName}
          hostPort: {$ref: /forms/port}
    env:
      if: {minItems: 2}
      then: {uniqueBy: name, says: is set twice; remove one, depends: 'how it is applied: server-side apply refuses it'}
      items:
        properties:
          name: {type: string, pattern: '^[ -<>-~]+$', says: must be printable ASCII without =}
          valueFrom: {see: /containers/valueFrom}
    envFrom: {see: /containers/envFrom}
    resources: {$ref: /pods/resources}
    readinessProbe:
      $ref: /pods/probe
      properties: {terminationGracePeriodSeconds: {not: {}, says: must be left out of a readiness probe}}
    livenessProbe: &once
      $ref: /pods/probe
      properties:
        successThreshold: {maximum: 1, says: must be 1 in a liveness or startup probe}
        terminationGracePeriodSeconds: {$ref: /forms/positive}
    startupProbe: *once
    lifecycle: {see: /containers/lifecycle}
    resizePolicy: {see: /containers/resizePolicy}
    securityContext:
      if: {propertyNames: {enum: [runAsNonRoot, allowPrivilegeEscalation, readOnlyRootFilesystem]}}
      else: {see: /containers/security}
  required: [image]
  dependentSchemas: {volumeMounts: {see: /volumes/mounting}}
resources:
  properties: {requests: &amounts {additionalProperties: {$ref: /forms/quantity}}, limits: *amounts}
  compareMaps: {each: requests, is: le, to: limits}
  says: is more than its limit; lower the request or raise the limit
  if: {additionalProperties: {propertyNames: {enum: [cpu, memory, ephemeral-storage]}}}
  else: {see: /containers/otherResources}
probe:
  oneOf: [required: [exec], required: [httpGet], required: [tcpSocket], required: [grpc]]
  says: must have exactly one of exec, httpGet, tcpSocket and grpc
  allOf: [$ref: /pods/handler]
  additionalProperties: {$ref: /forms/count}
handler:
  properties:
    exec: {required: [command], properties: {command: {type: array, minItems: 1, says: must not be empty}}}
    httpGet:
      properties:
        port: &port {$ref: /forms/portOrName}
        httpHeaders: {see: /containers/headers}
    tcpSocket: {properties: {port: *port}}
    grpc: {properties: {port: *port}}
