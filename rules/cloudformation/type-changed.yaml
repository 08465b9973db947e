summary: A logical id keeps its type
severity: error
effect: rejected
match: {platform: cloudformation}
changes: [added]
when: resource.formerType != ""
message: >-
  ${resource.address} changes its type from ${resource.formerType} to ${resource.type}: the update
  will be refused
help: Give the new resource a logical id of its own.
examples:
  - file: stack.yaml
    old: &old |
      Resources:
        Jobs: {Type: AWS::SNS::Topic}
    new: |
      Resources:
        Jobs: {Type: AWS::SQS::Queue}
    lines: [2]
  - {file: stack.yaml, old: *old, new: *old, lines: []}
