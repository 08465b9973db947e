summary: A StatefulSet with volumes is not removed or renamed
description: Its claims are named after it, so under another name its pods start with empty volumes.
severity: error
effect: deleted
match: {platform: kubernetes, group: apps, type: StatefulSet}
changes: [removed]
when: >-
  lifecycle.holdsData && !lifecycle.retained
  && oldObject.spec.persistentVolumeClaimRetentionPolicy.whenDeleted == "Retain"
message: >-
  ${resource.address} is no longer declared, and will be deleted. Its claims stay behind, and a
  StatefulSet with another name will not use them
help: >-
  Restore it, or move the data first and say so in a commit trailer:
  `Changelint-Allow: kubernetes/claims-abandoned ${resource.address} -- reason`.
supersedes: [core/data-removed]
examples:
  - file: db.yaml
    old: &old |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: db}
      spec: {volumeClaimTemplates: [{metadata: {name: data}}]}
    new: ""
    lines: [1]
  - {file: db.yaml, old: *old, new: *old, lines: []}
