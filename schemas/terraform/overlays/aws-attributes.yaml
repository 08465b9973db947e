# Attributes that repeat another, that an update leaves unknown, or that often hold secrets.
match:
  platform: terraform
  type:
    - aws_autoscaling_group
    - aws_cloudwatch_log_group
    - aws_db_parameter_group
    - aws_db_subnet_group
    - aws_dynamodb_table
    - aws_ecr_repository
    - aws_iam_group
    - aws_iam_instance_profile
    - aws_iam_role
    - aws_iam_user
    - aws_launch_configuration
    - aws_ssm_parameter
fields:
  id: {sameAs: name}
---
match:
  platform: terraform
  type:
    - aws_acm_certificate
    - aws_alb
    - aws_alb_listener
    - aws_alb_target_group
    - aws_ecs_cluster
    - aws_iam_policy
    - aws_lb
    - aws_lb_listener
    - aws_lb_target_group
    - aws_secretsmanager_secret
    - aws_sfn_state_machine
    - aws_sns_topic
fields:
  id: {sameAs: arn}
---
match: {platform: terraform, type: aws_key_pair}
fields:
  id: {sameAs: key_name}
---
match: {platform: terraform, type: aws_kms_key}
fields:
  id: {sameAs: key_id}
---
match: {platform: terraform, type: aws_route53_zone}
fields:
  id: {sameAs: zone_id}
---
match: {platform: terraform, type: aws_s3_bucket}
fields:
  id: {sameAs: bucket}
---
match: {platform: terraform, type: aws_sqs_queue}
fields:
  id: {sameAs: url}
---
match: {platform: terraform, type: aws_lambda_function}
fields:
  id: {sameAs: function_name}
  environment[*].variables: {sensitive: true}
---
match: {platform: terraform, type: aws_launch_template}
fields:
  latest_version: {recomputed: true}
---
match: {platform: terraform, type: aws_ssm_parameter}
fields:
  version: {recomputed: [value]}
---
match: {platform: terraform, type: aws_s3_object}
fields:
  version_id: {recomputed: [content, content_base64, etag, source, source_hash]}
---
match:
  platform: terraform
  type:
    - aws_instance
    - aws_launch_configuration
    - aws_launch_template
    - aws_spot_instance_request
fields:
  user_data: {sensitive: true}
---
match:
  platform: terraform
  type:
    - aws_instance
    - aws_launch_configuration
    - aws_spot_instance_request
fields:
  user_data_base64: {sensitive: true}
---
match: {platform: terraform, type: aws_ecs_task_definition}
fields:
  container_definitions: {sensitive: true}
---
# A plan knows the names to validate, so that `for_each` can go over them.
match: {platform: terraform, type: aws_acm_certificate}
fields:
  domain_validation_options:
    foreseen: true
    formula: >-
      written.validation_method != "DNS" ? null : [
        for name in setunion([written.domain_name], try(written.subject_alternative_names, [])) : {
          domain_name = name,
          resource_record_name = self[name].name,
          resource_record_type = self[name].type,
          resource_record_value = self[name].value
        }
      ]
