summary: A disposable resource is not replaced by every apply unawares
severity: warning
effect: replaced
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "replaced-forever" && lifecycle.disposable
supersedes: [core/disposable-replaced, terraform/disposable-triggered]
message: "${field} follows ${fact.reason}: every apply will replace the resource"
help: No plan will ever be empty. If it is not meant to run each time, use a hash of its inputs.
examples:
  - file: main.tf
    new: |
      resource "null_resource" "b" {
        triggers = { at = timestamp() }
      }
    lines: [2]
  - file: main.tf
    new: |
      resource "null_resource" "b" {
        triggers = { at = "2024" }
      }
    lines: []
