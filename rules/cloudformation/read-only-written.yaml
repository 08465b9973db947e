summary: A read-only property is not written
description: This is a warning because some resource providers ignore the value and others refuse it.
severity: warning
effect: invalid
match: {platform: cloudformation}
keyword: computed
supersedes: [core/computed-written]
message: ${field} is read-only, so the resource's provider will ignore or refuse it
help: Remove it. To read the value, use Fn::GetAtt.
fix: {title: "Remove ${field}", remove: true}
examples:
  - file: stack.yaml
    new: |
      Resources:
        Jobs:
          Type: AWS::SQS::Queue
          Properties: {Arn: "arn:aws:sqs:eu-west-1:123456789012:jobs"}
    lines: [4]
  - file: stack.yaml
    new: |
      Resources:
        Jobs:
          Type: AWS::SQS::Queue
          Properties: {QueueName: jobs}
    lines: []
