summary: A headless Service that gains a selector says which IP families it wants
description: >-
  Without a selector the server made it RequireDualStack. That stays, and with a selector it needs
  a cluster that has both families.
severity: warning
effect: rejected
match: {platform: kubernetes, group: "", type: Service}
at: spec.selector
changes: [added]
when: >-
  oldParent.?clusterIP.orValue("") == "None" && parent.type != "ExternalName"
  && !has(oldParent.ipFamilyPolicy) && !has(parent.ipFamilyPolicy)
doubt: '"whether the cluster has only one IP family"'
message: >-
  The Service gains a selector, but the RequireDualStack that the server filled in stays: the update
  will be refused
help: "Write `ipFamilyPolicy: SingleStack`."
examples:
  - file: service.yaml
    old: &old |
      apiVersion: v1
      kind: Service
      metadata: {name: db}
      spec: {clusterIP: None}
    new: |
      apiVersion: v1
      kind: Service
      metadata: {name: db}
      spec: {clusterIP: None, selector: {app: db}}
    lines: [4]
  - file: service.yaml
    old: *old
    new: |
      apiVersion: v1
      kind: Service
      metadata: {name: db}
      spec: {clusterIP: None, selector: {app: db}, ipFamilyPolicy: SingleStack}
    lines: []
