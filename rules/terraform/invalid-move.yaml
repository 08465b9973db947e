summary: A moved or removed block is one that Terraform accepts
severity: error
effect: invalid
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "invalid-move"
message: "the plan will fail on this block: ${fact.problem}"
help: Its `from` must name something that the configuration no longer has, and lead to one place.
examples:
  - file: main.tf
    new: |
      resource "random_pet" "a" {}
      resource "random_pet" "b" {}
      moved {
        from = random_pet.a
        to   = random_pet.b
      }
    lines: [3]
  - file: main.tf
    new: |
      resource "random_pet" "b" {}
      moved {
        from = random_pet.a
        to   = random_pet.b
      }
    lines: []
