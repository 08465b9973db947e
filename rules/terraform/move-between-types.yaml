summary: A resource moves to another type only if the provider can convert it
severity: error
effect: rejected
match: {platform: terraform}
each: terraformNotice
when: >-
  fact.kind == "move-between-types"
  && !(fact.from == "null_resource" && fact.to == "terraform_data")
doubt: >-
  fact.to.matches("^(random|tls|local|time|null|terraform)_") ? ""
  : "whether the provider implements this move"
message: the plan will fail, because a ${fact.from} cannot be moved to a ${fact.to}
help: Use a `removed` block with `destroy = false`, and an `import` block for the new resource.
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {}
    new: |
      resource "random_uuid" "a" {}
      moved {
        from = random_pet.a
        to   = random_uuid.a
      }
    lines: [2]
  - file: main.tf
    old: |
      resource "null_resource" "a" {}
    new: |
      resource "terraform_data" "a" {}
      moved {
        from = null_resource.a
        to   = terraform_data.a
      }
    lines: []
