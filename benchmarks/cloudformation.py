"""A change to a template of 200 resources, against cfn-lint on the new template alone."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, commit_all, race, ratio, write_files

HEAD = """\
AWSTemplateFormatVersion: "2010-09-09"
Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
"""
SERVICE = """\
  Queue#:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${Env}-jobs-#
      VisibilityTimeout: !If [IsProd, 120, 30]
  Role#:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {Service: lambda.amazonaws.com}
  Worker#:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Join ["-", [!Ref AWS::StackName, worker, "#"]]
      Runtime: python3.13
      Handler: index.handler
      Role: !GetAtt Role#.Arn
      Code: {ZipFile: "def handler(event, context): pass"}
  Trigger#:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      EventSourceArn: !GetAtt Queue#.Arn
      FunctionName: !Ref Worker#
"""


def measure(scratch: Path) -> Iterator[Row]:
    template = HEAD + "".join(SERVICE.replace("#", str(number)) for number in range(50))
    write_files(scratch, {"stack.yaml": template})
    commit_all(scratch)
    for name, changed, target in (
        ("one queue renamed", template.replace("-jobs-7\n", "-tasks-7\n"), 0.2),
        ("100 resources replaced", template.replace("-jobs-", "-tasks-"), None),
    ):
        write_files(scratch, {"stack.yaml": changed})
        ours, peer = race(
            ["changelint", "check", "--base", "HEAD"], ["cfn-lint", "stack.yaml"], cwd=scratch
        )
        yield ratio(f"200 resources, {name} / cfn-lint", ours, peer, target)
