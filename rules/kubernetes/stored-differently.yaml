summary: A value is written as the server stores it
description: >-
  The server respells quantities and times, drops empty values and sets some fields itself. A tool
  that compares the manifest with the stored object then shows a difference for ever, and
  Terraform's kubernetes_manifest fails after the apply.
enabled: false
severity: warning
effect: drift
match: {platform: kubernetes}
each: rewrite
message: >-
  ${fact.extended ? "The server adds items to " + field
    : fact.stored == null ? "The server does not keep " + field + " as it is written"
    : "The server stores " + field + " as " + show(fact.stored) + ", not " + show(self)}
help: >-
  ${fact.extended ? "Have your tool ignore this list."
    : fact.stored != null ? "Write the stored form."
    : path[0] == "stringData" || path[0] == "data" && resource.type == "Secret"
      ? "Write it under data alone, as base64 on one line."
    : "Leave it out."}
fix: {title: Write what the server stores, fact: true, safe: true}
examples:
  - file: claim.yaml
    new: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        volumeName: ""
        resources: {requests: {storage: 1.5Gi}}
    lines: [5, 6]
    message: as "1536Mi", not "1.5Gi"
  - file: claim.yaml
    new: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        storageClassName: ""
        resources: {requests: {storage: 1536Mi}}
    lines: []
