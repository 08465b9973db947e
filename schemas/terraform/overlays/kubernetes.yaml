match:
  platform: terraform
  type:
    - kubernetes_namespace
    - kubernetes_namespace_v1
    - kubernetes_persistent_volume
    - kubernetes_persistent_volume_v1
    - kubernetes_persistent_volume_claim
    - kubernetes_persistent_volume_claim_v1
fields:
  .: {holdsData: true}
---
match: {platform: terraform, type: [kubernetes_job, kubernetes_job_v1, kubernetes_pod, kubernetes_pod_v1]}
fields:
  .: {disposable: true}
---
match:
  platform: terraform
  type: [kubernetes_config_map, kubernetes_config_map_v1, kubernetes_secret, kubernetes_secret_v1]
fields:
  data: &frozen
    immutable:
      effect: replaced
      when: oldObject.?immutable.orValue(false)
      reason: It was created with `immutable = true`.
  binary_data: *frozen
  immutable: *frozen
---
match:
  platform: terraform
  type: [kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1]
fields:
  spec[*].resources[*].requests.storage:
    immutable:
      effect: replaced
      when: isLessQuantity(self, oldSelf)
      reason: A claim can grow in place, but not shrink.
---
# It cannot be planned without a cluster. Only the object's identity replaces it.
match: {platform: terraform, type: kubernetes_manifest}
fields:
  .:
    holdsData: >-
      object.?manifest.?kind.orValue("") in
      ["CustomResourceDefinition", "Namespace", "PersistentVolume", "PersistentVolumeClaim"]
    disposable: object.?manifest.?kind.orValue("") in ["Job", "Pod"]
  "*": &updated {immutable: null}
  field_manager[*].*: *updated
  wait[*].*: *updated
  wait[*].condition[*].*: *updated
  wait_for.fields: *updated
  manifest.apiVersion: &replaced
    immutable: {effect: replaced}
  manifest.kind: *replaced
  manifest.metadata.name: *replaced
  manifest.metadata.namespace: *replaced
