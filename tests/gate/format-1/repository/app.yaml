apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: api, image: api, ports: [{name: http}], env: {a: b}, imagePulPolicy: Always}
---
apiVersion: v1
kind: Secret
metadata: {name: keys}
data: {key: not base64}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: w}
spec: {size: 9, color: {red: 1}}
