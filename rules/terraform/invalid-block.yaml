summary: A block's meta-arguments and form are valid
severity: error
effect: invalid
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "invalid-block"
message: ${fact.problem}
help: No plan can be made until this is corrected.
examples:
  - file: main.tf
    new: |
      resource "random_pet" "a" {
        for_each = ["a"]
      }
    lines: [2]
  - file: main.tf
    new: |
      resource "random_pet" "a" {
        for_each = toset(["a"])
      }
    lines: []
