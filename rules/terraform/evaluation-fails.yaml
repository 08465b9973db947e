summary: A change leaves every expression with a value, and every condition true
severity: error
effect: invalid
match: {platform: terraform}
each: terraformNotice
when: fact.kind == "fails"
supersedes: [core/replaced]
message: ${fact.problem}
help: The plan will stop here. Change the value, or guard the expression with try() or one().
examples:
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        count = 1
      }
      output "name" {
        value = random_pet.a[0].id
      }
    new: |
      resource "random_pet" "a" {
        count = 0
      }
      output "name" {
        value = random_pet.a[0].id
      }
    lines: [5]
  - file: main.tf
    old: |
      resource "random_pet" "a" {
        count = 1
      }
    new: |
      resource "random_pet" "a" {
        count = 0
      }
      output "name" {
        value = one(random_pet.a[*].id)
      }
    lines: []
