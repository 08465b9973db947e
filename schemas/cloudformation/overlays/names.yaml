# Names that must be unique, of types whose Ref gives an ARN, a URL or an id instead.
match:
  platform: cloudformation
  type:
    - AWS::ElasticLoadBalancingV2::LoadBalancer
    - AWS::ElasticLoadBalancingV2::TargetGroup
    - AWS::Events::Rule
    - AWS::SecretsManager::Secret
fields: {.: {customName: Name}}
---
match: {platform: cloudformation, type: AWS::Batch::ComputeEnvironment}
fields: {.: {customName: ComputeEnvironmentName}}
---
match: {platform: cloudformation, type: AWS::MSK::Cluster}
fields: {.: {customName: ClusterName}}
---
match: {platform: cloudformation, type: AWS::EC2::SecurityGroup}
fields: {.: {customName: GroupName}}
---
match: {platform: cloudformation, type: AWS::EC2::LaunchTemplate}
fields: {.: {customName: LaunchTemplateName}}
---
match: {platform: cloudformation, type: AWS::IAM::ManagedPolicy}
fields: {.: {customName: ManagedPolicyName}}
---
match: {platform: cloudformation, type: AWS::EKS::Nodegroup}
fields: {.: {customName: NodegroupName}}
---
match: {platform: cloudformation, type: AWS::SQS::Queue}
fields: {.: {customName: QueueName}}
---
match: {platform: cloudformation, type: AWS::ElastiCache::ReplicationGroup}
fields: {.: {customName: ReplicationGroupId}}
---
match: {platform: cloudformation, type: AWS::ECS::Service}
fields: {.: {customName: ServiceName}}
---
match: {platform: cloudformation, type: AWS::StepFunctions::StateMachine}
fields: {.: {customName: StateMachineName}}
---
match: {platform: cloudformation, type: AWS::SNS::Topic}
fields: {.: {customName: TopicName}}
