# Much-used types that the provider will not plan unless it is signed in. Their exports leave every
# argument undecided, so the answers are taken from its source. Those with conditions stay open.
match:
  platform: terraform
  type:
    - azurerm_application_gateway
    - azurerm_container_app
    - azurerm_container_app_environment
    - azurerm_linux_function_app
    - azurerm_linux_function_app_slot
    - azurerm_linux_web_app
    - azurerm_linux_web_app_slot
    - azurerm_logic_app_standard
    - azurerm_monitor_activity_log_alert
    - azurerm_monitor_data_collection_rule
    - azurerm_mssql_elasticpool
    - azurerm_postgresql_flexible_server
    - azurerm_redis_cache
    - azurerm_service_plan
    - azurerm_static_web_app
    - azurerm_storage_account
    - azurerm_windows_function_app
    - azurerm_windows_function_app_slot
    - azurerm_windows_web_app
    - azurerm_windows_web_app_slot
fields:
  "*": &updated {immutable: null}
  "*[*].*": *updated
  "*[*].*[*].*": *updated
  "*[*].*[*].*[*].*": *updated
  "*[*].*[*].*[*].*[*].*": *updated
---
match: {platform: terraform, type: azurerm_application_gateway}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  zones: {immutable: {effect: replaced}, omitEmpty: true}
  enable_http2: &open {immutable: {effect: replaced, depends: the old and the new value}}
  http2_enabled: *open
  ssl_certificate: *open
  ssl_profile: *open
  trusted_root_certificate: *open
---
match: {platform: terraform, type: azurerm_container_app}
fields:
  container_app_environment_id: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
---
match: {platform: terraform, type: azurerm_container_app_environment}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  dapr_application_insights_connection_string: &optional {immutable: {effect: replaced}, omitEmpty: true}
  infrastructure_resource_group_name: *optional
  infrastructure_subnet_id: *optional
  internal_load_balancer_enabled: *optional
  zone_redundancy_enabled: *optional
  logs_destination: &open {immutable: {effect: replaced, depends: the old and the new value}}
  workload_profile: *open
---
match: {platform: terraform, type: azurerm_linux_function_app}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  service_plan_id: &open {immutable: {effect: replaced, depends: the old and the new value}}
  storage_key_vault_secret_id: *open
---
match: {platform: terraform, type: azurerm_linux_function_app_slot}
fields:
  function_app_id: &replaced {immutable: {effect: replaced}}
  name: *replaced
  storage_key_vault_secret_id: {immutable: {effect: replaced, depends: the old and the new value}}
---
match: {platform: terraform, type: azurerm_linux_web_app}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
---
match: {platform: terraform, type: azurerm_linux_web_app_slot}
fields:
  name: {immutable: {effect: replaced}}
---
match: {platform: terraform, type: azurerm_logic_app_standard}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  storage_account_name: *replaced
  key_vault_reference_identity_id: {immutable: {effect: replaced, depends: the old and the new value}}
---
match: {platform: terraform, type: azurerm_monitor_activity_log_alert}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
---
match: {platform: terraform, type: azurerm_monitor_data_collection_rule}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  kind: {immutable: {effect: replaced, depends: the old and the new value}}
---
match: {platform: terraform, type: azurerm_mssql_elasticpool}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  server_name: *replaced
  enclave_type: {immutable: {effect: replaced, depends: the old and the new value}}
---
match: {platform: terraform, type: azurerm_postgresql_flexible_server}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  delegated_subnet_id: &optional {immutable: {effect: replaced}, omitEmpty: true}
  geo_redundant_backup_enabled: *optional
  point_in_time_restore_time_in_utc: *optional
  source_server_id: *optional
  administrator_login: &open {immutable: {effect: replaced, depends: the old and the new value}}
  cluster: *open
  customer_managed_key: *open
  identity: *open
  storage_mb: *open
  version: *open
---
match: {platform: terraform, type: azurerm_redis_cache}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  private_static_ip_address: *replaced
  resource_group_name: *replaced
  subnet_id: &optional {immutable: {effect: replaced}, omitEmpty: true}
  zones: *optional
  minimum_tls_version: &open {immutable: {effect: replaced, depends: the old and the new value}}
  sku_name: *open
---
match: {platform: terraform, type: azurerm_service_plan}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  os_type: *replaced
  resource_group_name: *replaced
  zone_balancing_enabled: {immutable: {effect: replaced, depends: the old and the new value}}
---
match: {platform: terraform, type: azurerm_static_web_app}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
---
match: {platform: terraform, type: azurerm_storage_account}
fields:
  account_tier: &replaced {immutable: {effect: replaced}}
  location: *replaced
  name: *replaced
  resource_group_name: *replaced
  edge_zone: &optional {immutable: {effect: replaced}, omitEmpty: true}
  infrastructure_encryption_enabled: *optional
  is_hns_enabled: *optional
  nfsv3_enabled: *optional
  provisioned_billing_model_version: *optional
  account_kind: &open {immutable: {effect: replaced, depends: the old and the new value}}
  account_replication_type: *open
  allow_nested_items_to_be_public: *open
  customer_managed_key: *open
  dns_endpoint_type: *open
  immutability_policy: *open
  large_file_share_enabled: *open
  min_tls_version: *open
  queue_encryption_key_type: *open
  queue_properties: *open
  static_website: *open
  table_encryption_key_type: *open
---
match: {platform: terraform, type: azurerm_windows_function_app}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
  service_plan_id: &open {immutable: {effect: replaced, depends: the old and the new value}}
  storage_key_vault_secret_id: *open
---
match: {platform: terraform, type: azurerm_windows_function_app_slot}
fields:
  function_app_id: &replaced {immutable: {effect: replaced}}
  name: *replaced
  storage_key_vault_secret_id: {immutable: {effect: replaced, depends: the old and the new value}}
---
match: {platform: terraform, type: azurerm_windows_web_app}
fields:
  location: &replaced {immutable: {effect: replaced}}
  name: *replaced
  resource_group_name: *replaced
---
match: {platform: terraform, type: azurerm_windows_web_app_slot}
fields:
  app_service_id: &replaced {immutable: {effect: replaced}}
  name: *replaced
