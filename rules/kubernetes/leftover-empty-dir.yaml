summary: A volume that had no source gets one under a new name
description: >-
  The server made it an emptyDir. Nobody owns that, so server-side apply leaves it beside the new
  source.
severity: warning
effect: rejected
match:
  platform: kubernetes
  group: ["", apps, batch]
  type: [CronJob, DaemonSet, Deployment, PodTemplate, ReplicaSet, ReplicationController, StatefulSet]
at:
  - template.spec.volumes[*].emptyDir
  - spec.template.spec.volumes[*].emptyDir
  - spec.jobTemplate.spec.template.spec.volumes[*].emptyDir
changes: [removed]
when: parent != null && !has(oldWrittenParent.emptyDir)
doubt: '"whether it is applied server-side"'
message: >-
  The volume ${parent.name} gets a source, but the emptyDir that the server filled in stays: the
  update will be refused
help: Rename the volume.
examples:
  - file: app.yaml
    old: |
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: api}
      template: {spec: {volumes: [{name: data}]}}
    new: &new |
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: api}
      template: {spec: {volumes: [{name: data, hostPath: {path: /data}}]}}
    lines: [4]
  - file: app.yaml
    old: |
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: api}
      template: {spec: {volumes: [{name: data, emptyDir: {}}]}}
    new: *new
    lines: []
