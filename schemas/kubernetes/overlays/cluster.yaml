# What may not change in access control, scheduling and the cluster's own objects.
match: {platform: kubernetes, group: rbac.authorization.k8s.io, type: [RoleBinding, ClusterRoleBinding]}
fields:
  roleRef:
    immutable: {reason: A binding to another role is another binding. Give it a new name.}
---
match: {platform: kubernetes, group: "", type: Node}
fields:
  spec.externalID: {immutable: true}
  spec.podCIDRs:
    # The server keeps a copy under the other name, and podCIDR wins where they differ.
    mutable: >-
      oldSelf != null && size(oldSelf) == 1 && (self == null
        ? !(has(oldWrittenParent.podCIDR) && oldWrittenParent.?podCIDRs.orValue([]) != [])
        : self[0] != oldSelf[0] && oldSelf[0] == writtenParent.?podCIDR.orValue(
          has(oldWrittenParent.podCIDR) ? "" : oldSelf[0]))
    immutable: {once: true}
  spec.providerID: {immutable: {once: true}}
---
match: {platform: kubernetes, group: "", type: ResourceQuota}
fields:
  spec.scopes: {immutable: true, unordered: true, canonical: self.distinct()}
---
match: {platform: kubernetes, group: scheduling.k8s.io, type: PriorityClass}
fields:
  preemptionPolicy: {immutable: true}
  value: {immutable: true}
---
match: {platform: kubernetes, group: node.k8s.io, type: RuntimeClass}
fields:
  handler: {immutable: true}
---
match: {platform: kubernetes, group: apiextensions.k8s.io, type: CustomResourceDefinition}
fields:
  spec.group: &stored
    immutable: {reason: Stored objects depend on it. Deleting the definition deletes them all.}
  spec.names.kind: *stored
  spec.names.plural: *stored
  spec.scope: *stored
  spec.preserveUnknownFields:
    immutable:
      when: self == true && oldObject.apiVersion.endsWith("/v1")
      reason: Set x-kubernetes-preserve-unknown-fields in the schema.
---
match: {platform: kubernetes, group: resource.k8s.io, type: [ResourceClaim, ResourceClaimTemplate]}
fields:
  spec: {immutable: true}
---
match: {platform: kubernetes, group: resource.k8s.io, type: ResourceSlice}
fields:
  spec.driver: {immutable: true}
  spec.nodeName: {immutable: true}
  spec.pool.name: {immutable: true}
---
match: {platform: kubernetes, group: events.k8s.io, type: Event}
fields:
  .: {immutable: {reason: Only the series of an event may change.}}
  apiVersion: {mutable: true}
  metadata: {mutable: true}
  series: {mutable: true}
