summary: A path in ignore_changes is one that Terraform accepts
severity: error
effect: invalid
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "invalid-ignore"
message: ignore_changes ${fact.problem}
help: '${fact.instead == "" ? "Name arguments of this resource, as in [tags, settings[0].tier]." : "Write " + fact.instead + "."}'
fix: {title: "Ignore ${fact.instead}", fact: true}
examples:
  - file: main.tf
    new: |
      resource "random_pet" "a" {
        lifecycle {
          ignore_changes = [lenght]
        }
      }
    lines: [3]
  - file: main.tf
    new: |
      resource "random_pet" "a" {
        lifecycle {
          ignore_changes = [length]
        }
      }
    lines: []
