summary: A Job's template keeps its metadata, even an empty one
description: >-
  Server-side apply removes a block that is no longer written as a whole, and with it the labels
  that the server added for the Job's selector.
severity: warning
effect: rejected
match: {platform: kubernetes, group: batch, type: Job}
at: spec.template
when: has(oldWritten.spec.template.metadata) && !has(self.metadata)
# Where the block held something, its removal is reported as a change of the template.
require: >-
  ["labels", "annotations"].exists(
    k, !(oldWritten.spec.template.metadata[?k].orValue({}) in [{}, null]))
doubt: '"whether it is applied server-side"'
message: >-
  The template's metadata is removed, and the labels that the server added go with it: the update
  will be refused
help: "Keep `metadata: {}` in the template."
examples:
  - file: job.yaml
    old: &old |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate}
      spec: {template: {metadata: {creationTimestamp: null}}}
    new: &new |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate}
      spec: {template: {}}
    lines: [4]
  - {file: job.yaml, old: *new, new: *old, lines: []}
