summary: A container does not run as root
severity: error
match: {platform: kubernetes, type: [Deployment, StatefulSet, DaemonSet]}
at: spec.template.spec.containers[*]
require: self.?securityContext.runAsNonRoot.orValue(false)
message: the container ${self.name} may run as root
help: Set securityContext.runAsNonRoot, and build the image with a numeric user.
# Not safe: an image that needs root would no longer start.
fix: {title: Set runAsNonRoot, at: securityContext.runAsNonRoot, set: "true"}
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
    lines: [8]
    fixed: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: api, labels: {app.kubernetes.io/part-of: shop}}
      spec:
        template:
          spec:
            containers:
              - name: api
                securityContext:
                  runAsNonRoot: true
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
                securityContext:
                  runAsNonRoot: true
    lines: []
