# The parts of a container that many do without.
together:
  allOf:
    - unique: {each: ["containers[*].name", "initContainers[*].name"]}
      says: is the name of another container of this pod; rename one
    - unique: {each: ["containers[*].ports[*].hostPort"], with: {protocol: TCP, hostIP: ""}}
      says: is taken by another port of this pod; choose another
    - compare: {each: "containers[*].lifecycle.*.sleep.seconds", is: le, to: terminationGracePeriodSeconds, otherwise: 30}
      says: is longer than the pod's terminationGracePeriodSeconds, which is 30 by default; raise that
    - among: {each: ["containers[*].resources.claims[*].name"], of: ["resourceClaims[*].name"]}
      says: names none of the pod's resourceClaims; add it there, or correct the name
ports:
  allOf:
    - {uniqueBy: name, says: is the name of another port of this container; rename one}
    - unique: {each: ["[*].containerPort"], with: {protocol: TCP}}
      says: is listed twice with the same protocol; remove one
      depends: 'how it is applied: server-side apply refuses it'
init:
  if: {required: [restartPolicy], properties: {restartPolicy: {const: Always}}}
  else:
    patternProperties:
      ^lifecycle$|Probe$:
        not: {}
        says: "is allowed in an init container only with restartPolicy: Always, which makes it a sidecar"

valueFrom:
  # The server drops fileKeyRef while its feature gate is off.
  if: {required: [fileKeyRef]}
  else:
    minProperties: 1
    maxProperties: 1
    says: must have exactly one of fieldRef, resourceFieldRef, configMapKeyRef and secretKeyRef
  additionalProperties: {$ref: /forms/block}
  properties:
    configMapKeyRef: &keyRef
      required: [name]
      properties: {name: {$ref: /forms/dnsName}, key: {$ref: /forms/dataKey}}
    secretKeyRef: *keyRef
    resourceFieldRef: {$ref: /containers/resourceField}
    fieldRef:
      properties:
        apiVersion: {const: v1, says: must be v1}
        fieldPath:
          type: string
          pattern: ^(metadata\.(name|namespace|uid|(labels|annotations)\['.+'\])|spec\.(nodeName|host|serviceAccountName)|status\.(host|pod)IPs?)$
          says: >-
            must be metadata.name, .namespace, .uid, .labels['KEY'] or .annotations['KEY'],
            spec.nodeName or .serviceAccountName, or status.hostIP, .hostIPs, .podIP or .podIPs
resourceField:
  properties:
    resource:
      type: string
      pattern: ^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.*)$
      says: must be limits. or requests. followed by cpu, memory, ephemeral-storage or hugepages-SIZE
  if: {properties: {resource: {pattern: cpu$}}}
  then: {properties: {divisor: {enum: [0, 1, "0", "1", 1m], says: must be 1 or 1m for cpu}}}
envFrom:
  items:
    oneOf: [required: [configMapRef], required: [secretRef]]
    says: must have exactly one of configMapRef and secretRef; give each an item of its own
    properties:
      configMapRef: &source
        required: [name]
        properties:
          name:
            type: string
            pattern: '^[a-z0-9][-.a-z0-9]*$'
            says: must be lower-case letters and digits, with - or . only between them
      secretRef: *source

resourceName:
  pattern: ^(cpu|memory|ephemeral-storage|hugepages-.*|.+/.+)$
  says: must be cpu, memory, ephemeral-storage, hugepages-SIZE, or have a domain as nvidia.com/gpu does
otherResources:
  properties:
    requests: &named {propertyNames: {$ref: /containers/resourceName}}
    limits: *named
  compareMaps: {each: requests, is: eq, to: limits, otherwise: 0, keys: '^hugepages-|^(?!.*kubernetes\.io/).*/'}
  says: cannot be overcommitted; give it a limit of the same amount
headers:
  items:
    required: [name]
    properties: {name: {type: string, pattern: '^[-A-Za-z0-9]+$', says: 'must be letters, digits and - only'}}
lifecycle:
  patternProperties:
    ^postStart$|^preStop$:
      $ref: /pods/handler
      oneOf: [required: [exec], required: [httpGet], required: [tcpSocket], required: [sleep]]
      says: must have exactly one of exec, httpGet and sleep
      properties: {sleep: {properties: {seconds: {$ref: /forms/count}}}}
resizePolicy:
  uniqueBy: resourceName
  says: has another policy already; remove one
  items:
    properties:
      resourceName: {enum: [cpu, memory], says: must be cpu or memory}
      restartPolicy: {enum: [NotRequired, RestartContainer], says: must be NotRequired or RestartContainer}

security:
  $ref: /containers/identity
  if: {required: [allowPrivilegeEscalation], properties: {allowPrivilegeEscalation: {const: false}}}
  then:
    properties:
      privileged: {const: false, says: "contradicts allowPrivilegeEscalation: false; remove one of them"}
      capabilities:
        properties:
          add: {items: {not: {const: CAP_SYS_ADMIN}, says: "contradicts allowPrivilegeEscalation: false; remove one of them"}}
# In the security context of a container or a pod.
identity:
  properties:
    runAsUser: {$ref: /containers/id}
    runAsGroup: {$ref: /containers/id}
    seccompProfile: &profile
      properties: {type: {$ref: /forms/filled}}
      if: {properties: {type: {const: Localhost}}}
      then: {required: [localhostProfile], says: must be set for the type Localhost}
      else: {properties: {localhostProfile: {not: {}, says: must be left out unless the type is Localhost}}}
    appArmorProfile: *profile
id: {minimum: 0, maximum: 2147483647, says: must be from 0 to 2147483647}
