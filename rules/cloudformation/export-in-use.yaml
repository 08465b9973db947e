summary: An export that another stack imports stays as it is
description: |
  CloudFormation rolls back an update that drops, renames or changes an export in use. The importers
  are looked for among the templates of the repository.
severity: error
effect: rejected
match: {platform: cloudformation-exports}
changes: [removed, modified]
message: >-
  the export ${resource.name} ${change.kind == "removed" ? "is dropped" : "gets another value"},
  but ${resource.importer} ${resource.isCertain ? "imports" : "may import"} it: the update will be
  refused
help: >-
  Keep it until no stack imports it. To change its value, export the new one under another name and
  move the importers to that.
examples:
  - file: network.yaml
    files:
      app.yaml: |
        Resources:
          Web: {Type: AWS::EC2::Subnet, Properties: {VpcId: !ImportValue shop-vpc}}
    old: &old |
      Resources:
        Main: {Type: AWS::EC2::VPC}
        Spare: {Type: AWS::EC2::VPC}
      Outputs:
        Vpc: {Value: !Ref Main, Export: {Name: shop-vpc}}
    new: &new |
      Resources:
        Main: {Type: AWS::EC2::VPC}
        Spare: {Type: AWS::EC2::VPC}
      Outputs:
        Vpc: {Value: !Ref Spare, Export: {Name: shop-vpc}}
    lines: [5]
  - {file: network.yaml, old: *old, new: *new, lines: []}
