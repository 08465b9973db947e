summary: A container has a memory limit
severity: error
match: {platform: kubernetes, type: [Deployment, StatefulSet, DaemonSet]}
at: spec.template.spec.containers[*]
require: has(self.resources.limits.memory)
message: the container ${self.name} has no memory limit
help: Set resources.limits.memory, so that a leak takes down one pod and not its node.
examples:
  - file: app.yaml
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api, labels: {app.kubernetes.io/part-of: shop}}
      spec:
        template:
          spec:
            containers:
              - name: api
                resources: {limits: {cpu: 1}}
    lines: [8]
  - file: app.yaml
    new: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api, labels: {app.kubernetes.io/part-of: shop}}
      spec:
        template:
          spec:
            containers:
              - name: api
                resources: {limits: {memory: 256Mi}}
    lines: []
