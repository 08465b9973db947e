match:
  platform: pulumi
  type:
    - aws:cognito:UserPool
    - aws:dynamodb:Table
    - aws:ebs:Volume
    - aws:ecr:Repository
    - aws:efs:FileSystem
    - aws:kms:Key
    - aws:rds:Cluster
    - aws:rds:Instance
    - aws:s3:Bucket
    - aws:s3:BucketV2
    - azure-native:sql:Database
    - azure-native:storage:StorageAccount
    - gcp:bigquery:Dataset
    - gcp:sql:DatabaseInstance
    - gcp:storage:Bucket
fields:
  .: {holdsData: true}
---
match: {platform: pulumi, type: [aws:ecs:TaskDefinition, aws:lambda:LayerVersion, "command:*"]}
fields:
  .: {disposable: true}
