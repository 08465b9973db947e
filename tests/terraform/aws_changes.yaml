# Value-dependent changes, and whether the aws provider 6.46.0 plans a replacement for them.
# Each is a type, its old arguments, those that change, and the answer. A mapping is a block.
- [aws_lb, {load_balancer_type: "network", subnets: ["a", "b"]},
   {subnets: ["a"]}, replaced]
- [aws_lb, {load_balancer_type: "network", subnets: ["a", "b"]},
   {subnets: ["a", "b", "c"]}, kept]
- [aws_lb, {load_balancer_type: "network", subnets: ["a", "b"]},
   {subnets: ["a", "c"]}, replaced]
- [aws_lb, {subnets: ["a", "b"]},
   {subnets: ["a", "c"]}, kept]
- [aws_lb, {load_balancer_type: "network", subnets: ["a", "b"]},
   {security_groups: ["s"]}, replaced]
- [aws_lb, {load_balancer_type: "network", subnets: ["a", "b"], security_groups: ["s"]},
   {security_groups: ["t"]}, kept]
- [aws_lb, {subnets: ["a", "b"]},
   {security_groups: ["s"]}, kept]
- [aws_lb, {load_balancer_type: "network", subnet_mapping: {subnet_id: "a"}},
   {subnet_mapping: {subnet_id: "b"}}, kept]
- [aws_lb, {subnet_mapping: {subnet_id: "a"}},
   {subnet_mapping: {subnet_id: "b"}}, kept]
- [aws_elb, {subnets: ["a", "b"], listener: {instance_port: 1, instance_protocol: "http", lb_port: 1, lb_protocol: "http"}},
   {subnets: ["a", "c"]}, kept]
- [aws_elb, {subnets: ["a", "b"], listener: {instance_port: 1, instance_protocol: "http", lb_port: 1, lb_protocol: "http"}},
   {subnets: ["c"]}, replaced]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "-1", cidr_blocks: ["10.0.0.0/8"]},
   {protocol: "all"}, kept]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "-1", cidr_blocks: ["10.0.0.0/8"]},
   {to_port: 65535}, kept]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 65535, protocol: "-1", cidr_blocks: ["10.0.0.0/8"]},
   {to_port: 0}, replaced]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "-1", cidr_blocks: ["10.0.0.0/8"]},
   {from_port: 1}, kept]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "tcp", cidr_blocks: ["10.0.0.0/8"]},
   {protocol: "6"}, kept]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "tcp", cidr_blocks: ["10.0.0.0/8"]},
   {to_port: 80}, replaced]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "icmp", cidr_blocks: ["10.0.0.0/8"]},
   {protocol: "1"}, kept]
- [aws_security_group_rule, {type: "ingress", security_group_id: "sg-1", from_port: 0, to_port: 0, protocol: "icmpv6", cidr_blocks: ["10.0.0.0/8"]},
   {protocol: "58"}, kept]
- [aws_network_acl_rule, {network_acl_id: "a", rule_number: 1, rule_action: "allow", protocol: "tcp", cidr_block: "10.0.0.0/8"},
   {protocol: "6"}, kept]
- [aws_network_acl_rule, {network_acl_id: "a", rule_number: 1, rule_action: "allow", protocol: "tcp", cidr_block: "10.0.0.0/8"},
   {protocol: "udp"}, replaced]
- [aws_network_acl_rule, {network_acl_id: "a", rule_number: 1, rule_action: "allow", protocol: "-1", cidr_block: "10.0.0.0/8"},
   {protocol: "all"}, kept]
- [aws_elasticache_cluster, {cluster_id: "a", engine: "redis", engine_version: "7.1", node_type: "cache.t3.micro", num_cache_nodes: 1},
   {engine_version: "7.0"}, replaced]
- [aws_elasticache_cluster, {cluster_id: "a", engine: "redis", engine_version: "6.2", node_type: "cache.t3.micro", num_cache_nodes: 1},
   {engine_version: "7.0"}, kept]
- [aws_elasticache_cluster, {cluster_id: "a", engine: "redis", engine_version: "7.1", node_type: "cache.t3.micro", num_cache_nodes: 1},
   {node_type: "x"}, kept]
- [aws_elasticache_cluster, {cluster_id: "a", engine: "memcached", engine_version: "1.6.17", node_type: "cache.t3.micro", num_cache_nodes: 1},
   {node_type: "x"}, replaced]
- [aws_elasticache_cluster, {cluster_id: "a", engine: "redis", engine_version: "6.2", node_type: "cache.t3.micro", num_cache_nodes: 1},
   {engine_version: "6.x"}, kept]
- [aws_elasticache_replication_group, {replication_group_id: "a", description: "a", engine: "redis", engine_version: "7.1", node_type: "cache.t3.micro"},
   {engine_version: "7.0"}, replaced]
- [aws_elasticache_replication_group, {replication_group_id: "a", description: "a", engine: "redis", engine_version: "7.1", node_type: "cache.t3.micro"},
   {engine: "valkey", engine_version: "7.2"}, kept]
- [aws_elasticache_replication_group, {replication_group_id: "a", description: "a", engine: "valkey", engine_version: "7.1", node_type: "cache.t3.micro"},
   {engine: "redis"}, replaced]
- [aws_elasticache_replication_group, {replication_group_id: "a", description: "a", engine: "redis", engine_version: "7.1", node_type: "cache.t3.micro", transit_encryption_enabled: false},
   {transit_encryption_enabled: true}, kept]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one"},
   {user_data: "two"}, kept]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one", user_data_replace_on_change: true},
   {user_data: "two"}, replaced]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one"},
   {user_data: "two", user_data_replace_on_change: true}, replaced]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one"},
   {instance_type: "t3.large"}, kept]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one"},
   {root_block_device: {volume_size: 20}}, kept]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one"},
   {metadata_options: {http_tokens: "required"}}, kept]
- [aws_instance, {ami: "ami-1", instance_type: "t3.micro", user_data: "one", root_block_device: {encrypted: false}},
   {root_block_device: {encrypted: true}}, replaced]
- [aws_acm_certificate, {domain_name: "a.test", validation_method: "DNS", subject_alternative_names: ["b.test"]},
   {subject_alternative_names: ["a.test", "b.test"]}, kept]
- [aws_acm_certificate, {domain_name: "a.test", validation_method: "DNS", subject_alternative_names: ["b.test"]},
   {subject_alternative_names: ["c.test"]}, replaced]
- [aws_opensearch_domain, {domain_name: "abc", engine_version: "OpenSearch_2.11", encrypt_at_rest: {enabled: false}},
   {encrypt_at_rest: {enabled: true}}, kept]
- [aws_opensearch_domain, {domain_name: "abc", engine_version: "OpenSearch_2.11", encrypt_at_rest: {enabled: true}},
   {encrypt_at_rest: {enabled: false}}, replaced]
- [aws_opensearch_domain, {domain_name: "abc", engine_version: "OpenSearch_2.11", node_to_node_encryption: {enabled: false}},
   {node_to_node_encryption: {enabled: true}}, kept]
- [aws_elasticsearch_domain, {domain_name: "abc", elasticsearch_version: "7.10", encrypt_at_rest: {enabled: false}},
   {encrypt_at_rest: {enabled: true}}, kept]
- [aws_elasticsearch_domain, {domain_name: "abc", elasticsearch_version: "7.10", node_to_node_encryption: {enabled: true}},
   {node_to_node_encryption: {enabled: false}}, replaced]
- [aws_msk_cluster, {cluster_name: "a", kafka_version: "3.6.0", number_of_broker_nodes: 2, broker_node_group_info: {instance_type: "k", client_subnets: ["a"], security_groups: ["a"]}},
   {kafka_version: "3.5.1"}, replaced]
- [aws_msk_cluster, {cluster_name: "a", kafka_version: "3.6.0", number_of_broker_nodes: 2, broker_node_group_info: {instance_type: "k", client_subnets: ["a"], security_groups: ["a"]}},
   {kafka_version: "3.7.x"}, kept]
- [aws_rds_cluster, {engine: "aurora-mysql", storage_type: "aurora"},
   {storage_type: "aurora-iopt1"}, kept]
- [aws_rds_cluster, {engine: "mysql", storage_type: "io1"},
   {storage_type: "gp3"}, replaced]
- [aws_route53_zone, {name: "a.test"},
   {name: "A.test."}, kept]
- [aws_route53_record, {name: "a.test", zone_id: "Z", type: "A", ttl: 1, records: ["1.1.1.1"]},
   {name: "a.test."}, kept]
- [aws_route53_record, {name: "a.test", zone_id: "Z", type: "A", ttl: 1, records: ["1.1.1.1"]},
   {type: "TXT"}, replaced]
- [aws_route53_health_check, {type: "TCP", ip_address: "10.0.0.1"},
   {ip_address: "10.0.0.2"}, kept]
- [aws_lb_target_group, {port: 1, protocol: "TCP", vpc_id: "v", preserve_client_ip: "true"},
   {preserve_client_ip: "false"}, kept]
- [aws_subnet, {vpc_id: "v", ipv6_cidr_block: "fd00:1::/64"},
   {ipv6_cidr_block: "fd00:2::/64"}, kept]
- [aws_subnet, {vpc_id: "v", ipv6_cidr_block: "fd00:1::/64", assign_ipv6_address_on_creation: true},
   {ipv6_cidr_block: "fd00:2::/64"}, replaced]
- [aws_vpc_endpoint, {vpc_id: "v", service_name: "s", vpc_endpoint_type: "Interface", private_dns_enabled: false},
   {private_dns_enabled: true}, kept]
- [aws_vpc_endpoint, {vpc_id: "v", service_name: "s", vpc_endpoint_type: "Resource", private_dns_enabled: true},
   {private_dns_enabled: false}, replaced]
- [aws_vpc_endpoint, {vpc_id: "v", service_name: "s", vpc_endpoint_type: "Resource", private_dns_enabled: false},
   {private_dns_enabled: true}, replaced]
- [aws_network_acl, {vpc_id: "v"},
   {vpc_id: "w"}, replaced]
- [aws_s3_directory_bucket, {bucket: "a--usw2-az1--x-s3", location: {name: "usw2-az1"}},
   {location: {name: "usw2-az2"}}, replaced]
- [aws_s3_directory_bucket, {bucket: "a--usw2-az1--x-s3", location: {name: "usw2-az1"}},
   {force_destroy: true}, kept]
- [aws_secretsmanager_secret_version, {secret_id: "a", secret_string: "x"},
   {secret_string: "y"}, replaced]
- [aws_vpc_security_group_ingress_rule, {security_group_id: "s", ip_protocol: "tcp", cidr_ipv4: "10.0.0.0/8"},
   {cidr_ipv4: null, referenced_security_group_id: "t"}, replaced]
- [aws_vpc_security_group_ingress_rule, {security_group_id: "s", ip_protocol: "tcp", prefix_list_id: "p"},
   {prefix_list_id: null, referenced_security_group_id: "t"}, replaced]
- [aws_eks_cluster, {name: "a", role_arn: "arn:aws:iam::123456789012:role/a", vpc_config: {subnet_ids: ["a"]}},
   {vpc_config: {subnet_ids: ["b"]}}, kept]
- [aws_route_table_association, {subnet_id: "a", route_table_id: "r"},
   {route_table_id: "s"}, kept]
- [aws_lambda_permission, {action: "lambda:InvokeFunction", function_name: "f", principal: "p"},
   {function_name: "arn:aws:lambda:us-east-1:123456789012:function:f"}, replaced]
- [aws_lambda_alias, {name: "a", function_name: "f", function_version: "1"},
   {function_name: "arn:aws:lambda:us-east-1:123456789012:function:f"}, kept]
- [aws_db_instance, {instance_class: "a", engine: "mysql", identifier: "a"},
   {identifier: "b"}, kept]
- [aws_route, {route_table_id: "a", destination_cidr_block: "0.0.0.0/0", gateway_id: "g"},
   {gateway_id: null, nat_gateway_id: "n"}, kept]
- [aws_ecs_task_definition, {family: "a", container_definitions: '[{"name": "a"}]'},
   {container_definitions: '[{"name": "a", "essential": true, "cpu": 0, "environment": [], "command": null}]'}, kept]
- [aws_ecs_task_definition, {family: "a", container_definitions: '[{"name": "a"}]'},
   {container_definitions: '[{"name": "a", "essential": false}]'}, replaced]
- [aws_ecs_task_definition, {family: "a", container_definitions: '[{"name": "a", "environment": [{"name": "a"}, {"name": "b"}]}]'},
   {container_definitions: '[{"name": "a", "environment": [{"name": "b"}, {"name": "a"}]}]'}, kept]
- [aws_ecs_task_definition, {family: "a", container_definitions: '[{"name": "a", "command": ["a", "b"]}]'},
   {container_definitions: '[{"name": "a", "command": ["b", "a"]}]'}, replaced]
- [aws_network_interface, {subnet_id: "a", private_ips: ["10.0.0.4"]},
   {private_ips: ["10.0.0.4", "10.0.0.5"]}, kept]
- [aws_network_interface, {subnet_id: "a", private_ips: ["10.0.0.4"]},
   {private_ips: ["10.0.0.5"]}, replaced]
