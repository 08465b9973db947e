summary: A resource under prevent_destroy is not deleted together with its guard
description: |
  Terraform reads prevent_destroy from the new configuration, so renaming or deleting the block
  bypasses it.
severity: error
effect: deleted
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "guard-removed"
supersedes: [core/removed, core/data-removed]
message: ${resource.address} will be deleted, because prevent_destroy goes away with its block
help: >-
  Add a `moved` block if it was renamed, or a `removed` block with `destroy = false` to keep the
  object. To delete it, drop prevent_destroy in a change of its own first.
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
    new: |
      resource "random_pet" "b" {
        lifecycle {
          prevent_destroy = true
        }
      }
    lines: [3]
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
    new: |
      resource "random_pet" "b" {
        lifecycle {
          prevent_destroy = true
        }
      }
      moved {
        from = random_pet.a
        to   = random_pet.b
      }
    lines: []
