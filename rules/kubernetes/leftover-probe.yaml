summary: A probe, its handler or a volume's source is removed by leaving it out, not by writing null
description: >-
  Under server-side apply a null removes only what was written. The defaults that the server
  filled in stay, as a probe without a handler or as a second handler or source.
severity: warning
effect: rejected
match:
  platform: kubernetes
  group: ["", apps, batch]
  type: [CronJob, DaemonSet, Deployment, ReplicaSet, ReplicationController, StatefulSet]
at: ["**.livenessProbe", "**.readinessProbe", "**.startupProbe", "**.httpGet", "**.grpc",
     "**.volumes[*].*"]
changes: [removed]
when: >-
  parent != null && key in writtenParent
  && (key.endsWith("Probe") || type(oldSelf) == map && key in oldWrittenParent
    && oldSelf.exists(name, !(name in oldWrittenParent[key])))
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
  - file: app.yaml
    old: *old
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api}
      spec:
        template:
          spec: {containers: [{name: app, livenessProbe: {grpc: null, tcpSocket: {port: 80}}}]}
    lines: [6]
