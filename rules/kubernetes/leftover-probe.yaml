summary: A probe is removed by leaving it out, not by writing null
description: >-
  Under server-side apply a null removes only what was written. The thresholds that the server
  filled in stay, as a probe without a handler.
severity: warning
effect: rejected
match:
  platform: kubernetes
  group: ["", apps, batch]
  type: [CronJob, DaemonSet, Deployment, ReplicaSet, ReplicationController, StatefulSet]
at: ["**.livenessProbe", "**.readinessProbe", "**.startupProbe"]
changes: [removed]
when: parent != null && key in writtenParent
doubt: '"whether it is applied server-side"'
message: >-
  ${key} is set to null, but the defaults that the server filled in stay: the update will be refused
help: Leave ${key} out.
examples:
  - file: app.yaml
    old: &old |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {template: {spec: {containers: [{name: app, livenessProbe: {grpc: {port: 80}}}]}}}
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {template: {spec: {containers: [{name: app, livenessProbe: null}]}}}
    lines: [4]
  - file: app.yaml
    old: *old
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec: {template: {spec: {containers: [{name: app}]}}}
    lines: []
