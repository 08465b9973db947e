- apiVersion: v1
  kind: Service
  metadata: {name: plain}
  spec: &service {selector: {app: api}, ports: [{name: http, port: 80}]}
- {apiVersion: v1, kind: Service, metadata: {name: headless}, spec: {<<: *service, clusterIP: None}}
- apiVersion: v1
  kind: Service
  metadata: {name: pinned}
  spec: {<<: *service, clusterIP: 10.96.0.20, clusterIPs: [10.96.0.20], ipFamilies: [IPv4],
         sessionAffinity: ClientIP, externalIPs: [192.0.2.7]}
- {apiVersion: v1, kind: Service, metadata: {name: node},
   spec: {type: NodePort, ports: [{port: 80, nodePort: 30010}]}}
- {apiVersion: v1, kind: Service, metadata: {name: alias}, spec: {<<: *service, type: ExternalName, externalName: db.example}}
- {apiVersion: v1, kind: Service, metadata: {name: local},
   spec: {<<: *service, type: LoadBalancer, externalTrafficPolicy: Local}}
- apiVersion: v1
  kind: Service
  metadata: {name: balanced}
  spec: {<<: *service, type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30020,
         loadBalancerClass: example.com/edge, loadBalancerSourceRanges: [192.0.2.0/24]}
- {apiVersion: v1, kind: Endpoints, metadata: {name: api},
   subsets: [{addresses: [{ip: 192.0.2.2}, {ip: 192.0.2.1}], ports: [{port: 80}]}]}
- {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: api}, addressType: IPv4,
   endpoints: [{addresses: [192.0.2.1], conditions: {ready: true}}], ports: [{port: 80}]}
- {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: empty}, addressType: IPv4}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: api}
  spec:
    ingressClassName: edge
    tls: [{hosts: [shop.example], secretName: tls}]
    rules:
      - host: shop.example
        http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: api, port: {number: 80}}}}]}
- {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: edge},
   spec: {controller: example.com/edge, parameters: {apiGroup: example.com, kind: Edge, name: main}}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: api}
  spec:
    podSelector: {matchLabels: {app: api}}
    ingress: [{from: [{ipBlock: {cidr: 192.0.2.0/24}}, {namespaceSelector: {}}], ports: [{port: 80}]}]
- {apiVersion: networking.k8s.io/v1, kind: IPAddress, metadata: {name: 192.0.2.9},
   spec: {parentRef: {group: example.com, resource: gateways, name: edge}}}
- {apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, metadata: {name: single}, spec: {cidrs: [10.200.0.0/24]}}
- {apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, metadata: {name: dual},
   spec: {cidrs: [10.200.0.0/24, "fd00::/112"]}}
