# What the server writes beside a client's values. `serverAdds` is CEL for the entries that it puts
# into a map or a list. `serverUpdates` is the path that it changes whenever this value changes.
# Under `refusesLeftovers` it refuses or drops a default that is sent back once it no longer applies.
match: {platform: kubernetes}
definitions:
  io.k8s.api.core.v1.PodSpec:
    serviceAccountName: {serverUpdates: ^.serviceAccount}
  io.k8s.api.apps.v1.DeploymentStrategy: &strict
    .: {refusesLeftovers: true}
  io.k8s.api.apps.v1.StatefulSetUpdateStrategy: *strict
  io.k8s.api.core.v1.EnvVarSource: *strict
  io.k8s.api.core.v1.Probe: *strict
  io.k8s.api.core.v1.Volume: *strict
  io.k8s.api.rbac.v1.Subject: *strict
  io.k8s.api.core.v1.ServiceSpec:
    .: {refusesLeftovers: true}
    sessionAffinityConfig:
      defaultFrom: >-
        parent.sessionAffinity == "ClientIP" ? dyn({"clientIP": {"timeoutSeconds": 10800}}) : null
---
match: {platform: kubernetes, group: batch, type: Job}
fields:
  spec.template.metadata.labels:
    serverAdds: >-
      object.spec.?manualSelector.orValue(false)
      ? [] : ["batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name"]
---
match: {platform: kubernetes, group: apps, type: DaemonSet}
fields:
  metadata.annotations: {serverAdds: '["deprecated.daemonset.template.generation"]'}
  spec.template: {serverUpdates: ^^.metadata.annotations}
---
match: {platform: kubernetes, group: "", type: Namespace}
fields:
  metadata.labels:
    serverAdds: '["kubernetes.io/metadata.name"].filter(label, !(label in self))'
---
match: {platform: kubernetes, group: "", type: Secret}
fields:
  data:
    serverAdds: 'object.?stringData.orValue({}).filter(key, !(key in self))'
  stringData: {serverUpdates: ^.data}
---
match: {platform: kubernetes, group: "", type: PersistentVolumeClaim}
fields:
  metadata.finalizers:
    serverAdds: '["kubernetes.io/pvc-protection"].filter(name, !(name in self))'
---
match: {platform: kubernetes, group: "", type: PersistentVolume}
fields:
  metadata.finalizers:
    serverAdds: '["kubernetes.io/pv-protection"].filter(name, !(name in self))'
---
match: {platform: kubernetes, group: "", type: Pod}
fields:
  spec.volumes:
    serverAdds: >-
      parent.?automountServiceAccountToken.orValue(true) ? ["the account's token"] : []
  spec.tolerations:
    serverAdds: >-
      ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"].filter(taint,
        !self.exists(one, one.?key.orValue("") in ["", taint]
          && one.?effect.orValue("") in ["", "NoExecute"]))
  spec.containers[*].resources.requests: &from_limits
    serverAdds: 'parent.?limits.orValue({}).filter(name, !(name in self))'
  spec.initContainers[*].resources.requests: *from_limits
---
match: {platform: kubernetes, group: "", type: LimitRange}
fields:
  spec.limits[*].default:
    serverAdds: >-
      parent.type == "Container" ? parent.?max.orValue({}).filter(name, !(name in self)) : []
  spec.limits[*].defaultRequest:
    serverAdds: >-
      parent.type != "Container" ? [] : ["max", "default", "min"]
        .map(bound, parent[?bound].orValue({}).filter(name, !(name in self))).flatten().distinct()
