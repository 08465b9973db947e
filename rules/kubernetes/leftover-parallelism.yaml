summary: "A Job keeps `completions: 1` once it is written"
description: >-
  Completions defaults to 1 only while parallelism is absent too, and the server has filled that in.
severity: error
effect: rejected
match: {platform: kubernetes, group: batch, type: Job}
at: spec
when: >-
  oldWritten.?spec.?completions.orValue(0) == 1 && !has(oldWritten.spec.parallelism)
  && !has(self.completions) && !has(self.parallelism)
message: >-
  spec.completions is removed, but it is immutable and will not default to 1 again: the update will
  be refused
help: "Keep `completions: 1`."
examples:
  - file: job.yaml
    old: &old |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate}
      spec: {completions: 1}
    new: &new |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate}
      spec: {}
    lines: [4]
  - {file: job.yaml, old: *new, new: *old, lines: []}
