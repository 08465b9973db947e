summary: A resource is not updated by every apply
severity: warning
effect: drift
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "updated-forever"
message: "${field} follows ${fact.reason}: every plan will show a change"
help: Keep the value in a `time_static` or `random_uuid` resource, or list it in ignore_changes.
examples:
  - file: main.tf
    new: |
      resource "terraform_data" "a" {
        input = timestamp()
      }
    lines: [2]
  - file: main.tf
    new: |
      resource "terraform_data" "a" {
        input = uuidv5("dns", "a.test")
      }
    lines: []
