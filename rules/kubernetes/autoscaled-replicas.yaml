summary: A workload that an autoscaler targets does not set replicas
description: >-
  Each apply resets the count that the autoscaler chose, or fails on a conflict with it under
  server-side apply.
severity: warning
effect: drift
match: {platform: kubernetes}
at: spec.replicas
with:
  autoscaler:
    type: [HorizontalPodAutoscaler, ScaledObject]
    key: self.spec.scaleTargetRef.name
    equals: resource.name
    where: >-
      other.spec.scaleTargetRef.?kind.orValue("Deployment") == resource.type
      && (otherResource.namespace == resource.namespace
        || "" in [otherResource.namespace, resource.namespace])
when: autoscaler != null
message: >-
  replicas is set here, but the ${autoscaler.kind} ${autoscaler.metadata.name} scales this
  ${resource.type}: each apply will fight it
help: >-
  Leave replicas out. Unless the autoscaler has already taken the field over, the next apply
  scales to 1 once.
related: [{with: autoscaler, at: spec.scaleTargetRef.name, message: the autoscaler}]
fix: {title: Leave replicas to the autoscaler, remove: true}
examples:
  - file: app.yaml
    new: &scaled |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {replicas: 2}
    files:
      autoscaler.yaml: |
        apiVersion: autoscaling/v2
        kind: HorizontalPodAutoscaler
        metadata: {name: api}
        spec: {scaleTargetRef: {kind: Deployment, name: api}, maxReplicas: 5}
    lines: [4]
  - file: app.yaml
    new: *scaled
    files:
      autoscaler.yaml: |
        apiVersion: autoscaling/v2
        kind: HorizontalPodAutoscaler
        metadata: {name: api}
        spec: {scaleTargetRef: {kind: StatefulSet, name: api}, maxReplicas: 5}
    lines: []
