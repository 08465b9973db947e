# What holds data, and what the deploying tools keep or recreate.
match: {platform: kubernetes}
fields:
  .:
    recreated: >-
      fluxForced
      || object.?metadata.?annotations[?"helm.sh/hook"].hasValue()
      || object.?metadata.?annotations[?"argocd.argoproj.io/hook"].orValue("Skip") != "Skip"
      || ["Replace=true", "Force=true"].all(option, string(
        object.?metadata.?annotations[?"argocd.argoproj.io/sync-options"].orValue("")).contains(option))
      || [object.?metadata.?annotations[?"kustomize.toolkit.fluxcd.io/force"].orValue(""),
          object.?metadata.?labels[?"kustomize.toolkit.fluxcd.io/force"].orValue("")
        ].exists(force, force in ["enabled", "Enabled"])
      || object.?metadata.?annotations[?"kapp.k14s.io/update-strategy"].orValue("")
        in ["always-replace", "fallback-on-replace"]
    retained: >-
      object.?metadata.?annotations[?"helm.sh/hook"].hasValue()
      || object.?metadata.?annotations[?"argocd.argoproj.io/hook"].hasValue()
      || object.?metadata.?annotations[?"helm.sh/resource-policy"].orValue("") == "keep"
      || string(object.?metadata.?annotations[?"argocd.argoproj.io/sync-options"].orValue(""))
        .contains("Prune=false")
      || [object.?metadata.?annotations[?"kustomize.toolkit.fluxcd.io/prune"].orValue(""),
          object.?metadata.?labels[?"kustomize.toolkit.fluxcd.io/prune"].orValue("")
        ].exists(prune, prune in ["disabled", "Disabled"])
      || object.?metadata.?annotations[?"kapp.k14s.io/delete-strategy"].orValue("") == "orphan"
---
match: {platform: kubernetes, group: "", type: [Namespace, PersistentVolumeClaim]}
fields:
  .: {holdsData: true}
---
match: {platform: kubernetes, group: "", type: PersistentVolume}
fields:
  .:
    holdsData: object.?spec.?persistentVolumeReclaimPolicy.orValue("") == "Delete"
---
match: {platform: kubernetes, group: apps, type: StatefulSet}
fields:
  .:
    holdsData: has(object.spec.volumeClaimTemplates) && object.spec.volumeClaimTemplates != []
---
match: {platform: kubernetes, group: apiextensions.k8s.io, type: CustomResourceDefinition}
fields:
  .: {holdsData: true}
