"""A seeded repository of Kubernetes manifests, one to a file, about 700 bytes each."""

import random
from collections.abc import Iterator

_DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
{metadata}spec:
{replicas}  selector:
    matchLabels:
      app.kubernetes.io/name: {name}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: {name}
    spec:
      serviceAccountName: {name}
      containers:
        - name: app
          image: registry.example.com/{team}/{name}:{version}
          args: ["--port={port}", "--log-format=json"]
          ports:
            - name: http
              containerPort: {port}
          env:
{env}          resources:
            requests:
              cpu: {cpu}m
              memory: {memory}Mi
            limits:
              memory: {memory}Mi
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
"""
_SERVICE = """\
apiVersion: v1
kind: Service
{metadata}spec:
  selector:
    app.kubernetes.io/name: {name}
  ports:
    - name: http
      port: 80
      targetPort: {port}
"""
_CONFIG = """\
apiVersion: v1
kind: ConfigMap
{metadata}data:
  LOG_LEVEL: info
  # Read at start-up.
  settings.properties: |
    server.port={port}
    cache.size={memory}
"""
_INGRESS = """\
apiVersion: networking.k8s.io/v1
kind: Ingress
{metadata}spec:
  ingressClassName: nginx
  rules:
    - host: {name}.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {name}
                port:
                  name: http
"""
_CLAIM = """\
apiVersion: v1
kind: PersistentVolumeClaim
{metadata}spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests:
      storage: {cpu}Gi
"""
_AUTOSCALER = """\
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
{metadata}spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {name}
  minReplicas: 2
  maxReplicas: 10
"""
_CRON_JOB = """\
apiVersion: batch/v1
kind: CronJob
{metadata}spec:
  schedule: "17 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: cleanup
              image: registry.example.com/{team}/{name}:{version}
              command: ["/bin/cleanup", "--days", "30"]
"""
_METADATA = """\
metadata:
  name: {name}
  namespace: {team}
  labels:
    app.kubernetes.io/name: {name}
    app.kubernetes.io/part-of: {team}
"""
_SETTING = """\
            - name: SETTING_{}
              value: "{}"
"""
_OPTIONAL = {"config": _CONFIG, "ingress": _INGRESS, "claim": _CLAIM, "cleanup": _CRON_JOB}


def manifests(count: int, seed: int = 1) -> dict[str, str]:
    generated = _applications(random.Random(seed))
    return dict(next(generated) for _ in range(count))


def _applications(chance: random.Random) -> Iterator[tuple[str, str]]:
    for number in range(10**9):
        name, team = f"service-{number}", f"team-{number // 50}"
        is_scaled = chance.random() < 0.15
        fields = {
            "name": name,
            "team": team,
            "metadata": _METADATA.format(name=name, team=team),
            "replicas": "" if is_scaled else f"  replicas: {chance.randint(1, 6)}\n",
            "version": ".".join(str(chance.randint(0, 30)) for _ in range(3)),
            "port": chance.randint(3000, 9000),
            "cpu": chance.randint(1, 20) * 50,
            "memory": chance.randint(1, 16) * 128,
            "env": "".join(
                _SETTING.format(n, chance.getrandbits(32)) for n in range(chance.randint(1, 6))
            ),
        }
        templates = {"deployment": _DEPLOYMENT, "service": _SERVICE}
        templates |= {key: text for key, text in _OPTIONAL.items() if chance.random() < 0.35}
        templates |= {"autoscaler": _AUTOSCALER} if is_scaled else {}
        for file, template in templates.items():
            yield f"apps/{team}/{name}/{file}.yaml", template.format(**fields)
