summary: An entry of Argo CD's ignoreDifferences names a kind and a field that exist
description: Argo CD accepts any entry, and one that matches nothing leaves the application out of sync.
severity: warning
effect: ineffective
match: {platform: kubernetes, group: argoproj.io, type: [Application, ApplicationSet]}
each: ignoreFault
require: fact.holds
message: ${fact.message}
help: ${fact.advice}
fix: {title: "Write ${show(fact.meant)}", fact: true}
examples:
  - file: app.yaml
    new: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: shop}
      spec:
        ignoreDifferences:
          - kind: Service
            jsonPointers: [/metadata/annotations/example.com/revision]
    lines: [7]
    message: a / inside a key is written ~1
  - file: app.yaml
    new: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: shop}
      spec:
        ignoreDifferences:
          - kind: Service
            jsonPointers: [/metadata/annotations/example.com~1revision]
    lines: []
