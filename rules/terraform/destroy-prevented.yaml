summary: A resource under prevent_destroy is neither replaced nor deleted
severity: error
effect: rejected
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "prevented"
message: ${resource.address} would be ${fact.fate}, so prevent_destroy will make the plan fail
help: Undo the change, or drop prevent_destroy if the resource is meant to go.
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        length = 2
        lifecycle {
          prevent_destroy = true
        }
      }
    new: |
      resource "random_pet" "a" {
        length = 3
        lifecycle {
          prevent_destroy = true
        }
      }
    lines: [4]
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        length = 2
        lifecycle {
          prevent_destroy = true
        }
      }
    new: |
      resource "random_pet" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
    lines: []
