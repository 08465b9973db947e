# Types that the provider will not plan without an account or with made-up values. Their exports
# leave most arguments undecided, so the answers are stated here.
match:
  platform: terraform
  type:
    - aws_dynamodb_table
    - aws_network_acl
    - aws_s3_directory_bucket
fields:
  "*": &updated {immutable: null}
  "*[*].*": *updated
  region:
    immutable: {effect: replaced}
---
match: {platform: terraform, type: aws_dynamodb_table}
fields:
  "*[*].*[*].*": {immutable: null}
  import_table[*].input_format_options[*].csv[*].*: {immutable: null}
  name: &replaced
    immutable: {effect: replaced}
  hash_key: *replaced
  range_key: *replaced
  local_secondary_index: *replaced
  restore_date_time: *replaced
  restore_to_latest_time: *replaced
  restore_source_name: &source
    immutable: {effect: replaced, when: self != null}
  restore_source_table_arn: *source
  restore_backup_arn: *source
  import_table:
    immutable: {effect: replaced, when: self == null || oldSelf == null}
  warm_throughput[*].*:
    immutable: {effect: replaced, when: self != null && oldSelf != null && self < oldSelf}
---
match: {platform: terraform, type: aws_network_acl}
fields:
  vpc_id:
    immutable: {effect: replaced}
---
match: {platform: terraform, type: aws_s3_directory_bucket}
fields:
  bucket: &replaced
    immutable: {effect: replaced}
  data_redundancy: *replaced
  location: *replaced
  type: *replaced
---
match: {platform: terraform, type: aws_elasticache_replication_group}
fields:
  log_delivery_configuration[*].*: {immutable: null}
  engine:
    immutable: {effect: replaced, when: oldSelf == "valkey" && self == "redis"}
---
match: {platform: terraform, type: [aws_alb_target_group, aws_lb_target_group]}
fields:
  preserve_client_ip: {immutable: null}
---
match: {platform: terraform, type: aws_route53_health_check}
fields:
  ip_address: {immutable: null}
---
match: {platform: terraform, type: aws_sfn_state_machine}
fields:
  definition: {immutable: null}
---
# Too large to plan at every level. No level that was planned replaces.
match: {platform: terraform, type: aws_wafv2_web_acl_rule}
fields:
  "*[*].*": &updated {immutable: null}
  "*[*].*[*].*": *updated
  "*[*].*[*].*[*].*": *updated
  "*[*].*[*].*[*].*[*].*": *updated
