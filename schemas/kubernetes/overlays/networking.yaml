# What may not change in networking.
match: {platform: kubernetes, group: "", type: Service}
fields:
  # The server keeps what it allocated when one of these is dropped.
  spec.clusterIP:
    mutable: &released self == null || "ExternalName" in [parent.type, oldParent.type]
    immutable:
      - when: oldSelf == null && live == null && self != "None"
        depends: whether this is the address that the cluster allocated
      - reason: A Service keeps its address, or stays headless, until it is deleted.
  spec.clusterIPs:
    mutable: *released
    immutable:
      - when: self != null && oldSelf != null && size(self) > 1 && size(oldSelf) > 1
      - when: >-
          self != null && !has(parent.clusterIP) && has(oldParent.clusterIP)
          && self[0] != oldParent.clusterIP
  spec.ipFamilies:
    mutable: >-
      self == null || "ExternalName" in [parent.type, oldParent.type]
      || oldParent.?clusterIP.orValue("") == "None"
    immutable:
      - when: self != null && oldSelf != null && self[0] != oldSelf[0]
        reason: The first family is that of the Service's address.
      - when: self != null && oldSelf == null && self[0] != "IPv4"
        depends: whether IPv6 is the cluster's primary family
  spec.healthCheckNodePort:
    mutable: >-
      self == null || [parent, oldParent].exists(
        spec, spec.type != "LoadBalancer" || spec.externalTrafficPolicy != "Local")
    immutable:
      - when: oldSelf == null && live == null
        depends: whether this is the port that the cluster allocated
      - reason: The load balancer checks this port for as long as the policy is Local.
  spec.loadBalancerClass:
    immutable:
      when: parent.type == "LoadBalancer" && oldParent.type == "LoadBalancer"
      reason: The class can change only together with the type of the Service.
  spec.type:
    immutable:
      when: self in ["LoadBalancer", "NodePort"] && oldParent.?clusterIP.orValue("") == "None"
      reason: A headless Service stays headless, and this type needs an address.
---
match: {platform: kubernetes, group: discovery.k8s.io, type: EndpointSlice}
fields:
  addressType: {immutable: true}
---
match: {platform: kubernetes, group: networking.k8s.io, type: IngressClass}
fields:
  spec.controller: {immutable: true}
---
match: {platform: kubernetes, group: networking.k8s.io, type: IPAddress}
fields:
  spec.parentRef: {immutable: true}
---
match: {platform: kubernetes, group: networking.k8s.io, type: ServiceCIDR}
fields:
  spec.cidrs:
    immutable:
      when: self == null || oldSelf == null || size(oldSelf) != 1 || self[0] != oldSelf[0]
      reason: The only change allowed is to add a range of the other family.
