"""Small overlays for the tests."""

from tests.render import charts

DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: web:1
"""
JOB = charts.JOB.replace("{{ .Values.image }}", "migrate:1")
CLAIM = """\
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: standard
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
"""
OVERLAY = "resources: [../base]\nnamePrefix: prod-\n"
FILES = {
    "base/kustomization.yaml": "resources: [deployment.yaml, job.yaml, claim.yaml]\n",
    "base/deployment.yaml": DEPLOYMENT,
    "base/job.yaml": JOB,
    "base/claim.yaml": CLAIM,
    "prod/kustomization.yaml": OVERLAY,
    "staging/kustomization.yaml": "resources: [../base]\n",
}
CLASS_PATCH = """\
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: fast
"""
