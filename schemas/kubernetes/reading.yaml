# What it takes to read a manifest, before it has a schema.

# Kinds that left the group `extensions` are the same objects in their new groups.
movedFromExtensions:
  DaemonSet: apps
  Deployment: apps
  ReplicaSet: apps
  Ingress: networking.k8s.io
  NetworkPolicy: networking.k8s.io
  PodSecurityPolicy: policy

# Below these keys, `$HOME` or `{{ .Labels }}` is as likely to be meant for a program in the cluster
# as for a tool that fills in the file.
freeText: [annotations, args, command, stringData, value]
# The same, for the top-level keys of one kind.
freeTextOf: {ConfigMap: [data]}
# Their patterns, rules and descriptions only look like placeholders.
withoutPlaceholders: [CustomResourceDefinition]
