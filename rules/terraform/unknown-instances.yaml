summary: count and for_each are known when the plan is made
severity: error
effect: rejected
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "unknown-instances"
message: the plan will fail, because ${fact.argument} follows ${fact.reason}
help: Build the keys from constants and keep the unknown part in the values, or apply in two steps.
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        length = 2
      }
    new: |
      resource "random_pet" "a" {
        length = 3
      }
      resource "null_resource" "b" {
        for_each = toset([random_pet.a.id])
      }
    lines: [5]
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        length = 2
      }
    new: |
      resource "random_pet" "a" {
        length = 2
      }
      resource "null_resource" "b" {
        for_each = toset([random_pet.a.id])
      }
    lines: []
