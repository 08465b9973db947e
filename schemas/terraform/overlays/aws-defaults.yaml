# What AWS chooses for an argument that is left out, where writing it later would replace.
match: {platform: terraform, type: aws_acm_certificate}
fields:
  key_algorithm: {default: RSA_2048}
---
match: {platform: terraform, type: [aws_alb, aws_lb, aws_elb]}
fields:
  internal: {default: false}
---
match: {platform: terraform, type: [aws_alb_target_group, aws_lb_target_group]}
fields:
  ip_address_type: {default: ipv4}
  protocol_version: {default: HTTP1}
---
match: {platform: terraform, type: aws_cloudwatch_log_group}
fields:
  log_group_class: {default: STANDARD}
---
match: {platform: terraform, type: aws_cognito_user_pool}
fields:
  username_configuration: {default: [{case_sensitive: true}]}
---
match: {platform: terraform, type: aws_db_instance}
fields:
  backup_target: {default: region}
---
match: {platform: terraform, type: aws_efs_file_system}
fields:
  encrypted: {default: false}
  performance_mode: {default: generalPurpose}
---
match: {platform: terraform, type: aws_efs_mount_target}
fields:
  ip_address_type: {default: IPV4_ONLY}
---
match: {platform: terraform, type: aws_eip}
fields:
  domain: {default: vpc}
---
match: {platform: terraform, type: aws_eks_cluster}
fields:
  kubernetes_network_config: {default: [{}]}
  kubernetes_network_config[*].ip_family: {default: ipv4}
---
match: {platform: terraform, type: aws_eks_node_group}
fields:
  capacity_type: {default: ON_DEMAND}
---
match: {platform: terraform, type: aws_elasticache_cluster}
fields:
  network_type: {default: ipv4}
  transit_encryption_enabled: {default: false}
---
match: {platform: terraform, type: aws_elasticache_replication_group}
fields:
  network_type: {default: ipv4}
  data_tiering_enabled: {default: false}
---
match: {platform: terraform, type: [aws_elasticsearch_domain, aws_opensearch_domain]}
fields:
  encrypt_at_rest: {default: [{enabled: false}]}
  node_to_node_encryption: {default: [{enabled: false}]}
---
match: {platform: terraform, type: aws_instance}
fields:
  tenancy: {default: default}
  ebs_optimized: {default: false}
  enclave_options: {default: [{}]}
  enclave_options[*].enabled: {default: false}
  root_block_device: {default: [{}]}
---
match: {platform: terraform, type: aws_kms_key}
fields:
  multi_region: {default: false}
---
match: {platform: terraform, type: aws_nat_gateway}
fields:
  availability_mode: {default: zonal}
---
match: {platform: terraform, type: aws_rds_cluster}
fields:
  storage_encrypted: {default: false}
---
match: {platform: terraform, type: aws_s3_bucket}
fields:
  bucket_namespace: {default: global}
  object_lock_enabled: {default: false}
---
match: {platform: terraform, type: aws_scheduler_schedule}
fields:
  group_name: {default: default}
---
match: {platform: terraform, type: aws_sfn_state_machine}
fields:
  type: {default: STANDARD}
---
match: {platform: terraform, type: aws_ssm_parameter}
fields:
  data_type: {default: text}
  tier: {default: Standard}
---
# A resource stays where it was created, whatever becomes of the provider's region.
match: {platform: terraform, type: aws_*}
fields:
  region: {settled: true}
---
match: {platform: terraform, type: aws_ecs_task_definition}
fields:
  container_definitions:
    canonical: >-
      minimalJson(self,
        {"essential": true, "cpu": 0, "protocol": "tcp", "hostPort": 0,
         "interval": 30, "retries": 3, "timeout": 5},
        ["", "environment", "secrets"])
