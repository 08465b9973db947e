summary: A resource with a custom name does not need a successor of the same name
description: |
  CloudFormation creates the new resource before it deletes the old one, both in a replacement and
  under a new logical id. Most services refuse a second resource of one name.
severity: warning
effect: rejected
match: {platform: cloudformation}
at: "*"
when: key == resource.keptName
message: >-
  ${resource.address} is to be created while ${resource.formerName == "" ? "its old self"
  : resource.formerName} still has this ${key}, so the update is likely to fail
help: >-
  ${resource.formerName == "" ? "Undo what replaces it, or give it another name too."
  : "Restore the logical id, or move the resource to the new one with a stack refactoring."}
examples:
  - file: stack.yaml
    old: &old |
      Resources:
        Worker:
          Type: AWS::IAM::Role
          Properties: {RoleName: worker, Path: /a/}
    new: |
      Resources:
        Worker:
          Type: AWS::IAM::Role
          Properties: {RoleName: worker, Path: /b/}
    lines: [4]
  - file: stack.yaml
    old: *old
    new: |
      Resources:
        Worker:
          Type: AWS::IAM::Role
          Properties: {RoleName: worker-b, Path: /b/}
    lines: []
