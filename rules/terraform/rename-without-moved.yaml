summary: A renamed resource has a moved block
description: |
  Terraform knows an object by its address alone. This is reported where one instance is deleted
  and one with the same arguments is created.
severity: warning
effect: deleted
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "renamed"
message: ${fact.to} looks like ${fact.from} renamed, so the old one will be deleted and a new one created
help: Add a `moved` block from ${fact.from} to ${fact.to}.
fix: {title: "Move ${fact.from} to ${fact.to}", fact: true, safe: true}
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {}
    new: |
      resource "random_pet" "b" {}
    lines: [1]
  - file: main.tf
    old: |
      resource "random_pet" "a" {}
    new: |
      resource "random_pet" "b" {}
      moved {
        from = random_pet.a
        to   = random_pet.b
      }
    lines: []
