# What AWS's schemas do not say about properties and attributes.
match: {platform: cloudformation}
fields:
  # A new resource has new ids and addresses, but may well have the same port or zone.
  .: {identifying: "(?<!Vpc)(?<!Zone)(Arn|ARN|Id|Url|URL|Uri|Name|Address|Endpoint)$"}
---
match: {platform: cloudformation, type: ["Custom::*", AWS::CloudFormation::CustomResource]}
fields:
  .: {additionalProperties: true, ref: []}
  # The provider of a custom resource is free to take a property of this name.
  Id: {computed: null}
  ServiceToken:
    immutable: {reason: A custom resource cannot move to another provider under one logical id.}
---
match: {platform: cloudformation, type: AWS::EC2::SecurityGroup}
fields:
  .: {ref: [Id, GroupId]}
---
match: {platform: cloudformation, type: AWS::EC2::LaunchTemplate}
fields:
  .: {renewed: [LatestVersionNumber]}
---
match: {platform: cloudformation, type: [AWS::EC2::Instance, AWS::AutoScaling::LaunchConfiguration]}
fields:
  UserData: {sensitive: true}
---
match: {platform: cloudformation, type: AWS::EC2::Instance}
fields:
  InstanceType: &restarts
    immutable: {effect: replaced, depends: whether its root device is an instance store}
  UserData: *restarts
  EbsOptimized: *restarts
---
# Without this policy the group stays, and at most its instances are replaced.
match: {platform: cloudformation, type: AWS::AutoScaling::AutoScalingGroup}
fields:
  .: {disposable: has(resource.updatePolicy.AutoScalingReplacingUpdate)}
  LaunchConfigurationName: &by-policy
    immutable:
      effect: replaced
      when: >-
        has(resource.updatePolicy.AutoScalingReplacingUpdate.WillReplace)
        && resource.updatePolicy.AutoScalingReplacingUpdate.WillReplace in [true, "true"]
      reason: Its UpdatePolicy asks for this.
  LaunchTemplate: *by-policy
  MixedInstancesPolicy: *by-policy
  VPCZoneIdentifier: *by-policy
---
match: {platform: cloudformation, type: [AWS::DynamoDB::Table, AWS::DynamoDB::GlobalTable]}
fields:
  KeySchema:
    unordered: true
    immutable: {effect: replaced, reason: A table keeps the primary key that it was made with.}
---
match: {platform: cloudformation, type: AWS::EC2::Volume}
fields:
  AvailabilityZone: &fixed
    immutable: {reason: CloudFormation neither updates nor replaces a volume for this property.}
  Encrypted:
    default: false
    canonical: string(self)
    immutable: {reason: Encrypt a snapshot of the volume instead.}
  KmsKeyId: *fixed
  SnapshotId: *fixed
  Size:
    immutable:
      when: >-
        !resource.replaced
        && [self, oldSelf].all(size, type(size) in [int, string]
        && string(size).matches("^[0-9]{1,9}$"))
        && int(self) < int(oldSelf)
      reason: A volume can only grow.
---
match: {platform: cloudformation, type: AWS::KMS::Key}
fields:
  KeySpec:
    default: SYMMETRIC_DEFAULT
    immutable: &guarded {reason: CloudFormation refuses this so that no key is lost by accident.}
  KeyUsage: {default: ENCRYPT_DECRYPT, immutable: *guarded}
  MultiRegion: {default: false, canonical: string(self), immutable: *guarded}
  Origin: {default: AWS_KMS, immutable: *guarded}
---
match: {platform: cloudformation, type: AWS::Cognito::UserPool}
fields:
  AliasAttributes: &sign-in
    unordered: true
    omitEmpty: true
    immutable: {reason: How users sign in is fixed when the pool is created.}
  UsernameAttributes: *sign-in
  UsernameConfiguration:
    default: {CaseSensitive: true}
    immutable: {reason: Whether names are case-sensitive is fixed when the pool is created.}
  UsernameConfiguration.CaseSensitive: {canonical: string(self)}
  Schema: {identity: [Name], unordered: true}
  Schema[*]:
    immutable:
      always: true
      once: true
      depends: whether Cognito takes the attribute for unchanged
      reason: A pool can gain an attribute, but none can be changed or dropped.
---
match: {platform: cloudformation, type: AWS::DynamoDB::Table}
fields:
  LocalSecondaryIndexes:
    unordered: true
    omitEmpty: true
    immutable:
      when: "!resource.replaced"
      depends: whether CloudFormation replaces the table instead
      reason: Local indexes are made with the table.
---
match: {platform: cloudformation, type: AWS::RDS::DBInstance}
fields:
  AllocatedStorage:
    immutable:
      when: >-
        !resource.replaced
        && [self, oldSelf].all(size, type(size) in [int, string]
        && string(size).matches("^[0-9]{1,9}$"))
        && int(self) < int(oldSelf)
      depends: whether storage autoscaling is on
      reason: RDS cannot shrink an instance's storage.
---
# The SAM transform hands these on to properties that are create-only.
match: {platform: cloudformation, type: AWS::Serverless::Function}
fields:
  FunctionName: {immutable: {effect: replaced}}
  PackageType: {immutable: {effect: replaced}}
---
match: {platform: cloudformation, type: AWS::Serverless::SimpleTable}
fields:
  TableName: {immutable: {effect: replaced}}
  PrimaryKey: {default: {Name: id, Type: String}, immutable: {effect: replaced}}
---
match: {platform: cloudformation, type: AWS::Serverless::StateMachine}
fields:
  Name: {immutable: {effect: replaced}}
  Type: {immutable: {effect: replaced}}
