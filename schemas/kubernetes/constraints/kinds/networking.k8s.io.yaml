Ingress:
  required: [spec]
  properties:
    spec:
      anyOf: [required: [defaultBackend], {required: [rules], properties: {rules: {type: array, minItems: 1}}}]
      says: must have rules or a defaultBackend
      properties:
        ingressClassName: {$ref: /forms/dnsName}
        defaultBackend: {$ref: /kinds/networking.k8s.io/backend}
        tls:
          items:
            properties:
              hosts: {items: {$ref: /kinds/networking.k8s.io/host}}
              secretName: {$ref: /forms/dnsName, onUpdate: tolerated}
        rules:
          items:
            properties:
              host:
                $ref: /kinds/networking.k8s.io/host
                not: {type: string, pattern: '^([0-9]{1,2}\.|1[0-9]{2}\.|2[0-4][0-9]\.|25[0-5]\.){3}([0-9]{1,2}|1[0-9]{2}|2[0-4][0-9]|25[0-5])$'}
                says: must be a name, not an IP address; leave it out to match every host
              http:
                required: [paths]
                properties:
                  paths: {type: array, minItems: 1, items: {$ref: /kinds/networking.k8s.io/path}, says: must list a path}
host:
  type: string
  maxLength: 253
  pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
  says: must be a host name in lower case, without a scheme or a port; only its first label may be *
path:
  required: [pathType]
  properties:
    backend: {$ref: /kinds/networking.k8s.io/backend}
    pathType: {$ref: /forms/filled}
    path: {type: string, pattern: ^/, says: must start with /}
  if: {properties: {pathType: {enum: [Exact, Prefix]}}}
  then:
    required: [path]
    properties:
      path: {not: {type: string, pattern: '//|/\.\.?(/|$)|%2[fF]'}, says: 'must not hold //, /./, /../ or %2F'}
backend:
  oneOf: [required: [service], required: [resource]]
  says: must have exactly one of service and resource
  properties:
    service:
      required: [port]
      properties:
        name: {$ref: /forms/serviceName}
        port:
          oneOf: [required: [name], required: [number]]
          says: must have exactly one of name and number
          properties: {name: {$ref: /forms/portOrName}, number: {$ref: /forms/port}}
IngressClass:
  required: [spec]
  properties:
    spec:
      required: [controller]
      properties:
        controller: {type: string, pattern: ./., says: 'must be a path under a domain, such as k8s.io/ingress-nginx'}
        parameters:
          properties:
            kind: {$ref: /forms/pathSegment}
            name: {$ref: /forms/pathSegment}
            scope: {enum: [Cluster, Namespace], says: must be Cluster or Namespace}
          if: {required: [scope], properties: {scope: {const: Namespace}}}
          then: {required: [namespace], says: must be set where the scope is Namespace}
          else: {properties: {namespace: {not: {}, says: "needs scope: Namespace"}}}
NetworkPolicy: {properties: {spec: {$ref: /network-policies/spec}}}
ServiceCIDR: {properties: {spec: {required: [cidrs], properties: {cidrs: {type: array, minItems: 1, maxItems: 2, items: {$ref: /forms/range}, says: must list one range or two}}}}}
