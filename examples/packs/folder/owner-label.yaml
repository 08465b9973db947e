summary: A resource says what it is part of
severity: warning
match: {platform: kubernetes}
at: metadata
require: self.labels["app.kubernetes.io/part-of"] != null
message: the label app.kubernetes.io/part-of is missing
help: Add it, so that alerts and costs reach the right team.
examples:
  - file: app.yaml
    new: |
      apiVersion: v1
      kind: Service
      metadata:
        name: api
    lines: [3]
  - file: app.yaml
    new: |
      apiVersion: v1
      kind: Service
      metadata:
        name: api
        labels: {app.kubernetes.io/part-of: shop}
    lines: []
