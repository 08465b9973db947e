summary: A path in ignore_changes ignores something
description: |
  Terraform accepts a map key after a dot, a "*" key and an index past the end of a list, and then
  plans the change that they were meant to hide.
severity: warning
effect: ineffective
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "ineffective-ignore"
message: "ignoring ${fact.path} does nothing: ${fact.problem}"
help: '${fact.instead == "" ? "Remove it, or name what really changes." : "Write " + fact.instead + "."}'
fix: {title: "Ignore ${fact.instead}", fact: true}
examples:
  - file: main.tf
    new: |
      resource "random_pet" "a" {
        keepers = { a = "1" }
        lifecycle {
          ignore_changes = [keepers.a]
        }
      }
    lines: [4]
  - file: main.tf
    new: |
      resource "random_pet" "a" {
        keepers = { a = "1" }
        lifecycle {
          ignore_changes = [keepers["a"]]
        }
      }
    lines: []
