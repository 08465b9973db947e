match:
  platform: terraform
  type:
    - aws_backup_vault
    - aws_cloudhsm_v2_cluster
    - aws_cloudwatch_log_group
    - aws_codeartifact_repository
    - aws_codecommit_repository
    - aws_cognito_user_pool
    - aws_db_cluster_snapshot
    - aws_db_instance
    - aws_db_snapshot
    - aws_directory_service_directory
    - aws_docdb_cluster
    - aws_docdbelastic_cluster
    - aws_dsql_cluster
    - aws_dynamodb_table
    - aws_ebs_snapshot
    - aws_ebs_volume
    - aws_ecr_repository
    - aws_ecrpublic_repository
    - aws_efs_file_system
    - aws_eks_cluster
    - aws_elasticache_cluster
    - aws_elasticache_replication_group
    - aws_elasticache_serverless_cache
    - aws_elasticsearch_domain
    - aws_fsx_lustre_file_system
    - aws_fsx_ontap_file_system
    - aws_fsx_ontap_volume
    - aws_fsx_openzfs_file_system
    - aws_fsx_openzfs_volume
    - aws_fsx_windows_file_system
    - aws_glacier_vault
    - aws_keyspaces_keyspace
    - aws_keyspaces_table
    - aws_kinesis_stream
    - aws_kms_external_key
    - aws_kms_key
    - aws_lightsail_database
    - aws_lightsail_disk
    - aws_memorydb_cluster
    - aws_mq_broker
    - aws_msk_cluster
    - aws_msk_serverless_cluster
    - aws_neptune_cluster
    - aws_opensearch_domain
    - aws_opensearchserverless_collection
    - aws_prometheus_workspace
    - aws_qldb_ledger
    - aws_rds_cluster
    - aws_redshift_cluster
    - aws_redshiftserverless_namespace
    - aws_s3_bucket
    - aws_s3_directory_bucket
    - aws_s3tables_table
    - aws_s3tables_table_bucket
    - aws_secretsmanager_secret
    - aws_sqs_queue
    - aws_timestreaminfluxdb_db_instance
    - aws_timestreamwrite_database
    - aws_timestreamwrite_table
fields:
  .: {holdsData: true}
---
# Revisions, and links that hold nothing and that the provider can change in no other way.
match:
  platform: terraform
  type:
    - aws_acm_certificate_validation
    - aws_api_gateway_deployment
    - aws_apigatewayv2_deployment
    - aws_appconfig_deployment
    - aws_appconfig_hosted_configuration_version
    - aws_autoscaling_attachment
    - aws_ecs_task_definition
    - aws_iam_group_policy_attachment
    - aws_iam_role_policy_attachment
    - aws_iam_user_policy_attachment
    - aws_lambda_invocation
    - aws_lambda_layer_version
    - aws_lambda_permission
    - aws_launch_configuration
    - aws_lb_target_group_attachment
    - aws_network_acl_rule
    - aws_secretsmanager_secret_version
    - aws_security_group_rule
fields:
  .: {disposable: true}
---
match:
  platform: terraform
  type:
    - aws_cloudwatch_log_group
    - aws_ecs_task_definition
    - aws_lambda_function
    - aws_lambda_layer_version
fields:
  .: {retained: object.?skip_destroy.orValue(false)}
---
# These adopt what AWS made, and let go of it again.
match:
  platform: terraform
  type: [aws_default_network_acl, aws_default_route_table, aws_default_security_group]
fields:
  .: {retained: true}
---
match: {platform: terraform, type: [aws_default_subnet, aws_default_vpc]}
fields:
  .: {retained: "!object.?force_destroy.orValue(false)"}
