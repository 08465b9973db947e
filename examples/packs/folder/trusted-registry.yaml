summary: An image comes from a trusted registry
severity: error
match: {platform: kubernetes, type: [Deployment, StatefulSet, DaemonSet]}
at: spec.template.spec.containers[*].image
params:
  registries:
    description: The hosts that images may come from.
    type: array
    items: {type: string}
    default: [registry.example.com]
require: params.registries.exists(host, self.startsWith(host + "/"))
message: ${self} is not from ${params.registries.join(" or ")}
help: Mirror the image first.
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
                image: example.org/api:1.4.2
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
