summary: An image names a version
severity: error
match: {platform: kubernetes, type: [Deployment, StatefulSet, DaemonSet]}
at: spec.template.spec.containers[*].image
require: self.matches(":[^/]+$") && !self.endsWith(":latest")
message: ${self} may be another image tomorrow
help: Name a version or a digest.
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
                image: registry.example.com/api:latest
    lines: [9]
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
                image: registry.example.com/api:1.4.2
    lines: []
