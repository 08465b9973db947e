summary: An object meets the API server's own validation
description: >-
  The server checks more than its schema shows: the forms of names, ranges of numbers, and how
  fields fit together, such as a mount and its volume or a request and its limit.
severity: error
effect: invalid
match: {platform: kubernetes}
each: constraint
# A StatefulSet's claim takes the place of a volume with its name.
when: >-
  fact.keyword != "selects"
  && !(field.startsWith("spec.template.spec.volumes[")
    && stored.spec.?volumeClaimTemplates.orValue([]).exists(claim,
      claim.?metadata.?name == stored.spec.template.spec.volumes[path[4]].?name))
doubt: >-
  kustomized ? "what Kustomize makes of it"
  : fact.old && fact.onUpdate == "tolerated"
  ? "whether the object is new: the server lets this stand in one that has it already"
  : fact.onUpdate == "settled" && !fact.old && oldWritten != null
    && ["type", "clusterIP"].exists(key, oldWritten.?spec[?key] != written.?spec[?key])
  ? "what the cluster chose for the old Service"
  : ""
message: ${field} ${fact.says}
help: The API server refuses the whole object until this is corrected.
examples:
  - file: pod.yaml
    new: |
      apiVersion: v1
      kind: Pod
      metadata: {name: api}
      spec:
        containers:
          - name: app
            image: api:1
            resources: {requests: {memory: 2Gi}, limits: {memory: 1500Mi}}
            volumeMounts: [{name: cache, mountPath: /cache}]
    lines: [8, 9]
    message: names no volume of the pod
  - file: pod.yaml
    new: |
      apiVersion: v1
      kind: Pod
      metadata: {name: api}
      spec:
        containers:
          - name: app
            image: api:1
            resources: {requests: {memory: 1500Mi}, limits: {memory: 2Gi}}
            volumeMounts: [{name: cache, mountPath: /cache}]
        volumes: [{name: cache, emptyDir: {}}]
    lines: []
