summary: A path in ignoreChanges or replaceOnChanges names an input
description: Pulumi does not check these paths. One that matches nothing is silently passed over.
severity: warning
effect: ineffective
match: {platform: pulumi}
each: optionPath
message: "${fact.text} in ${fact.option} does nothing: ${fact.reason}"
help: '${fact.meant == "" ? "Correct the path, or remove it." : "Write " + fact.meant + "."}'
fix: {title: "Write ${fact.meant}", fact: true}
examples:
  - file: Pulumi.yaml
    new: |
      resources:
        web:
          type: kubernetes:apps/v1:Deployment
          options: {ignoreChanges: [spec.min_ready_seconds]}
    lines: [4]
    message: camelCase
  - file: Pulumi.yaml
    new: |
      resources:
        web:
          type: kubernetes:apps/v1:Deployment
          options: {ignoreChanges: [spec.minReadySeconds]}
    lines: []
