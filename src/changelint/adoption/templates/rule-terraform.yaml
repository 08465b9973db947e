# Make this rule your own, then run `changelint rules test`.
summary: Log retention never gets shorter
severity: error
match: {platform: terraform, type: aws_cloudwatch_log_group}
# A path, with * for any key and [*] for any item. `self` is the value there.
at: retention_in_days
# Without `changes`, the rule checks the new side alone and has no `oldSelf`.
changes: [modified]
require: self >= oldSelf
message: retention drops from ${oldSelf} to ${self} days
help: Logs past the new limit are deleted. Ask their owners first.
# Each gives the lines of its findings. A rule needs one that fails and one that passes.
examples:
  - file: main.tf
    old: &old |
      resource "aws_cloudwatch_log_group" "audit" {
        retention_in_days = 365
      }
    new: |
      resource "aws_cloudwatch_log_group" "audit" {
        retention_in_days = 30
      }
    lines: [2]
  - file: main.tf
    old: *old
    new: |
      resource "aws_cloudwatch_log_group" "audit" {
        retention_in_days = 400
      }
    lines: []
