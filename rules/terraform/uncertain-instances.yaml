summary: count and for_each do not change to something that the files do not show
severity: warning
effect: deleted
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "uncertain-instances"
message: ${fact.argument} changes, and instances of ${resource.address} may be deleted
help: Look for deletions in the plan, or give that value in a variables file.
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        count = 2
      }
    new: |
      variable "n" {}
      resource "random_pet" "a" {
        count = var.n
      }
    lines: [3]
  - file: main.tf
    old: |
      variable "n" {}
      resource "random_pet" "a" {
        count = var.n
      }
    new: |
      variable "n" {}
      resource "random_pet" "a" {
        count  = var.n
        length = 2
      }
    lines: []
