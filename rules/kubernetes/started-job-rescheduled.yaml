summary: A suspended Job changes where its pods run only if it has never started
severity: error
effect: rejected
match: {platform: kubernetes, group: batch, type: Job}
at:
  - spec.template.metadata.annotations
  - spec.template.metadata.labels
  - spec.template.spec.affinity.nodeAffinity
  - spec.template.spec.nodeSelector
  - spec.template.spec.schedulingGates
  - spec.template.spec.tolerations
changes: [added, removed, modified]
againstLive: true
when: oldObject != null && oldObject.spec.suspend
require: liveObject != null && !has(liveObject.status.startTime)
doubt: 'liveObject == null ? "whether it has ever started" : ""'
message: ${change.summary}, which a Job that has started refuses
help: A Job that was created suspended and never resumed accepts this. Give any other a new name.
examples:
  - file: job.yaml
    old: &old |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train}
      spec: {suspend: true, template: {spec: {nodeSelector: {pool: a}}}}
    new: |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train}
      spec: {suspend: true, template: {spec: {nodeSelector: {pool: b}}}}
    lines: [4]
  - file: job.yaml
    old: *old
    new: |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train}
      spec: {suspend: false, template: {spec: {nodeSelector: {pool: a}}}}
    lines: []
