# What AWS's schemas do not say about whole types.
match:
  platform: cloudformation
  type:
    - AWS::Backup::BackupVault
    - AWS::Cassandra::Table
    - AWS::CloudFormation::Stack
    - AWS::CodeArtifact::Repository
    - AWS::CodeCommit::Repository
    - AWS::Cognito::UserPool
    - AWS::DSQL::Cluster
    - AWS::DocDB::DBCluster
    - AWS::DynamoDB::GlobalTable
    - AWS::DynamoDB::Table
    - AWS::EC2::Volume
    - AWS::ECR::Repository
    - AWS::EFS::FileSystem
    - AWS::EMR::Cluster
    - AWS::ElastiCache::CacheCluster
    - AWS::ElastiCache::ReplicationGroup
    - AWS::ElastiCache::ServerlessCache
    - AWS::Elasticsearch::Domain
    - AWS::FSx::FileSystem
    - AWS::FSx::Volume
    - AWS::KMS::Key
    - AWS::Kinesis::Stream
    - AWS::Logs::LogGroup
    - AWS::MSK::Cluster
    - AWS::MemoryDB::Cluster
    - AWS::Neptune::DBCluster
    - AWS::OpenSearchServerless::Collection
    - AWS::OpenSearchService::Domain
    - AWS::Organizations::Account
    - AWS::RDS::DBCluster
    - AWS::Redshift::Cluster
    - AWS::RedshiftServerless::Namespace
    - AWS::S3::Bucket
    - AWS::S3Express::DirectoryBucket
    - AWS::S3Tables::Table
    - AWS::SDB::Domain
    - AWS::SQS::Queue
    - AWS::SecretsManager::Secret
    - AWS::Serverless::Application
    - AWS::Serverless::SimpleTable
    - AWS::Timestream::Table
fields:
  .: {holdsData: true}
---
match:
  platform: cloudformation
  type:
    - AWS::ApiGateway::Deployment
    - AWS::ApiGatewayV2::Deployment
    - AWS::AppConfig::Deployment
    - AWS::AppConfig::HostedConfigurationVersion
    - AWS::AutoScaling::LaunchConfiguration
    - AWS::AutoScaling::LifecycleHook
    - AWS::AutoScaling::ScalingPolicy
    - AWS::AutoScaling::ScheduledAction
    - AWS::Batch::JobDefinition
    - AWS::ECS::TaskDefinition
    - AWS::ImageBuilder::Component
    - AWS::ImageBuilder::Image
    - AWS::ImageBuilder::ImageRecipe
    - AWS::Lambda::LayerVersion
    - AWS::Lambda::LayerVersionPermission
    - AWS::Lambda::Permission
    - AWS::Lambda::Version
    - AWS::SageMaker::EndpointConfig
    - AWS::SageMaker::Model
    - AWS::StepFunctions::StateMachineVersion
fields:
  .: {disposable: true}
---
match: {platform: cloudformation, type: AWS::RDS::DBInstance}
fields:
  .:
    # The data of a cluster's member or of a replica is held elsewhere.
    holdsData: "!has(object.DBClusterIdentifier) && !has(object.SourceDBInstanceIdentifier)"
    snapshotUnless: [DBClusterIdentifier, SourceDBInstanceIdentifier]
---
match: {platform: cloudformation, type: AWS::RDS::DBCluster}
fields:
  .: {snapshotUnless: []}
