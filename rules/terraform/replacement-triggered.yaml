summary: A change elsewhere does not destroy and recreate a resource
severity: error
effect: replaced
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "replaced" && !lifecycle.disposable
message: "${fact.cause}: the resource will be destroyed and recreated"
help: >-
  Undo that change, or allow the replacement with
  `# changelint: allow terraform/replacement-triggered -- reason`.
examples:
  - file: main.tf
    old: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    new: |
      resource "terraform_data" "a" {
        input = 2
      }
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    lines: [7]
  - file: main.tf
    old: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
    new: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    lines: []
