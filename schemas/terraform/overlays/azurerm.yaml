match:
  platform: terraform
  type:
    - azurerm_container_registry
    - azurerm_cosmosdb_account
    - azurerm_cosmosdb_sql_container
    - azurerm_cosmosdb_sql_database
    - azurerm_key_vault
    - azurerm_key_vault_key
    - azurerm_kubernetes_cluster
    - azurerm_log_analytics_workspace
    - azurerm_managed_disk
    - azurerm_mssql_database
    - azurerm_mssql_managed_instance
    - azurerm_mssql_server
    - azurerm_mysql_flexible_database
    - azurerm_mysql_flexible_server
    - azurerm_postgresql_flexible_server
    - azurerm_postgresql_flexible_server_database
    - azurerm_recovery_services_vault
    - azurerm_redis_cache
    - azurerm_resource_group
    - azurerm_storage_account
    - azurerm_storage_container
    - azurerm_storage_queue
    - azurerm_storage_share
    - azurerm_storage_table
fields:
  .: {holdsData: true}
---
match:
  platform: terraform
  type: azurerm_role_assignment
fields:
  .: {disposable: true}
---
# "West Europe" is "westeurope".
match: {platform: terraform, type: azurerm_*}
fields:
  location:
    canonical: self.lowerAscii().replace(" ", "")
