# Replacement that depends on values, and spellings that the provider takes as one.
match: {platform: terraform, type: aws_acm_certificate}
fields:
  subject_alternative_names:
    immutable:
      effect: replaced
      # The domain name is one of them, whether it is listed or not.
      when: >-
        cel.bind(before, oldWritten.?subject_alternative_names.orValue([]),
          (self + before).exists(name,
            name != object.?domain_name.orValue("") && (name in self) != (name in before)))
---
match: {platform: terraform, type: [aws_alb, aws_lb]}
fields:
  subnets:
    immutable:
      effect: replaced
      when: object.load_balancer_type == "network" && oldSelf.exists(id, !(id in self))
      reason: A network load balancer can gain subnets, but not lose them.
  subnet_mapping:
    immutable:
      effect: replaced
      when: >-
        object.load_balancer_type == "network" && size(self) != size(oldSelf)
        && oldSelf.exists(one, !(one in self))
      reason: A network load balancer can gain subnets, but not lose them.
  security_groups:
    default: []
    immutable:
      effect: replaced
      when: object.load_balancer_type == "network" && (size(self) == 0 || size(oldSelf) == 0)
      reason: A network load balancer has security groups from its creation or never.
---
match: {platform: terraform, type: aws_ebs_volume}
fields:
  encrypted:
    default: false
    immutable:
      - effect: replaced
        when: "!has(oldWritten.encrypted)"
        depends: whether the account or the snapshot had it encrypted already
      - effect: replaced
---
match: {platform: terraform, type: aws_elasticache_cluster}
fields:
  node_type:
    immutable: {effect: replaced, when: 'object.?engine.orValue("") == "memcached"'}
---
match: {platform: terraform, type: [aws_elasticache_cluster, aws_elasticache_replication_group]}
fields:
  engine_version:
    immutable:
      effect: replaced
      when: >-
        [oldSelf, self].all(version, version.matches(r"^\d+(\.\d+|\.x)*$"))
        && cel.bind(versions, [oldSelf, self].map(version, (version + ".x").split(".")),
          int(versions[1][0]) < int(versions[0][0])
          || versions[1][0] == versions[0][0] && versions.all(parts, parts[1] != "x")
             && int(versions[1][1]) < int(versions[0][1]))
      reason: The engine cannot be downgraded in place.
---
match: {platform: terraform, type: [aws_elasticsearch_domain, aws_opensearch_domain]}
fields:
  encrypt_at_rest[*].enabled: &stays_on
    immutable: {effect: replaced, when: oldSelf == true, reason: It cannot be turned off in place.}
  node_to_node_encryption[*].enabled: *stays_on
---
match: {platform: terraform, type: aws_elb}
fields:
  subnets:
    immutable:
      effect: replaced
      when: oldSelf.all(id, !(id in self))
      reason: One of the old subnets has to stay.
---
match: {platform: terraform, type: aws_instance}
fields:
  user_data: &user_data
    immutable:
      effect: replaced
      when: object.?user_data_replace_on_change.orValue(false)
      reason: "`user_data_replace_on_change` is set."
  user_data_base64: *user_data
  root_block_device[*].encrypted:
    default: false
    immutable:
      - effect: replaced
        when: "!oldWritten.?root_block_device[?0].?encrypted.hasValue()"
        depends: whether the account or the image had it encrypted already
      - effect: replaced
---
match: {platform: terraform, type: aws_lambda_alias}
fields:
  function_name:
    canonical: self.substring(self.lastIndexOf(":") + 1)
---
match: {platform: terraform, type: aws_msk_cluster}
fields:
  kafka_version:
    immutable:
      effect: replaced
      when: >-
        [oldSelf, self].all(version, version != null && version.matches(r"^\d+\.\d+(\.|$)"))
        && cel.bind(versions, [oldSelf, self].map(version, version.split(".")),
          int(versions[1][0]) * 1000 + int(versions[1][1])
          < int(versions[0][0]) * 1000 + int(versions[0][1]))
      reason: Kafka cannot be downgraded in place.
---
match: {platform: terraform, type: aws_network_acl_rule}
fields:
  protocol:
    canonical: '{"all": "-1", "icmp": "1", "tcp": "6", "udp": "17"}[?self].orValue(self)'
---
match: {platform: terraform, type: aws_rds_cluster}
fields:
  storage_type:
    immutable: {effect: replaced, when: '!object.engine.startsWith("aurora")'}
---
match: {platform: terraform, type: [aws_route53_record, aws_route53_zone]}
fields:
  name:
    canonical: '(self.endsWith(".") ? self.substring(0, size(self) - 1) : self).lowerAscii()'
---
match: {platform: terraform, type: aws_security_group_rule}
fields:
  protocol:
    canonical: >-
      {"all": "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}[?self.lowerAscii()]
      .orValue(self.lowerAscii())
  from_port: &port
    immutable: {effect: replaced, when: object.protocol != "-1" || oldSelf != 0}
  to_port: *port
---
match: {platform: terraform, type: aws_subnet}
fields:
  ipv6_cidr_block:
    immutable:
      effect: replaced
      when: oldObject.?assign_ipv6_address_on_creation.orValue(false)
      reason: Its network interfaces may hold addresses from the old block.
---
match: {platform: terraform, type: aws_vpc_endpoint}
fields:
  private_dns_enabled:
    immutable: {effect: replaced, when: object.vpc_endpoint_type != "Interface"}
---
match:
  platform: terraform
  type: [aws_vpc_security_group_egress_rule, aws_vpc_security_group_ingress_rule]
fields:
  cidr_ipv4: &peer
    immutable:
      effect: replaced
      when: self == null || oldSelf == null
      reason: A rule keeps its kind of source or destination.
  cidr_ipv6: *peer
  prefix_list_id: *peer
  referenced_security_group_id: *peer
---
# It is replaced when it loses its primary address.
match: {platform: terraform, type: aws_network_interface}
fields:
  private_ips:
    immutable:
      - effect: replaced
        when: self != null && oldSelf != null && !oldSelf.exists(ip, ip in self)
      - effect: replaced
        when: self != null && (oldSelf == null || !oldSelf.all(ip, ip in self))
        depends: which of its addresses is the primary one
