summary: A change elsewhere does not replace a disposable resource unawares
severity: warning
effect: replaced
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "replaced" && lifecycle.disposable
message: "${fact.cause}: the resource will be replaced"
help: That is usual for this type. Check what depends on it.
examples:
  - file: main.tf
    old: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "null_resource" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    new: |
      resource "terraform_data" "a" {
        input = 2
      }
      resource "null_resource" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    lines: [6]
  - file: main.tf
    old: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "null_resource" "b" {}
    new: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "null_resource" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    lines: []
