summary: A resource is not replaced by every apply
severity: error
effect: replaced
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "replaced-forever" && !lifecycle.disposable
supersedes: [core/replaced, terraform/replacement-triggered]
message: "${field} follows ${fact.reason}: every apply will destroy and recreate the resource"
help: Keep the value in a `time_static` or `random_uuid` resource, or list it in ignore_changes.
examples:
  - file: main.tf
    new: |
      resource "random_password" "a" {
        length  = 20
        keepers = { at = timestamp() }
      }
    lines: [3]
  - file: main.tf
    new: |
      resource "random_password" "a" {
        length  = 20
        keepers = { at = timestamp() }
        lifecycle {
          ignore_changes = [keepers]
        }
      }
    lines: []
