"""Small charts for the tests."""

import io
import tarfile

CHART = "apiVersion: v2\nname: web\nversion: 1.0.0\nappVersion: '1.0'\n"
VALUES = "replicas: 1\nimage: web:1\nstorage:\n  size: 1Gi\n"
HELPERS = """\
{{- define "web.name" -}}
{{ .Release.Name | trunc 20 }}
{{- end }}

{{- define "web.selector" -}}
app: {{ include "web.name" . }}
{{- end }}

{{- define "web.labels" -}}
{{ include "web.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}
"""
DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "web.name" . }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "web.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "web.labels" . | nindent 8 }}
    spec:
      containers:
        - name: web
          image: {{ .Values.image }}
"""
STATEFUL_SET = """\
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - {name: db, image: "db:1"}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: {{ .Values.storage.size }}
"""
JOB = """\
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: {{ .Values.image }}
"""
ENVIRONMENTS = """
    helm:
      environments:
        - {name: staging, chart: web, valuesFiles: [staging.yaml]}
        - {name: production, chart: web, release: shop, valuesFiles: [production.yaml]}
    """
BUMPED = CHART.replace("1.0.0", "1.1.0").replace("'1.0'", "'2.0'")


def chart(folder="web", **templates):
    files = {"Chart.yaml": CHART, "values.yaml": VALUES, "templates/_helpers.tpl": HELPERS}
    files |= {f"templates/{name}.yaml": text for name, text in templates.items()}
    return {f"{folder}/{name}": text for name, text in files.items()}


def packed(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()
