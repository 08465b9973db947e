summary: A resource uses no deprecated hook
severity: warning
effect: policy
enabled: false
match: {platform: provider, group: sdk, type: resource}
at: [Exists, MigrateState]
perPlace: true
message: ${key} is deprecated
help: >-
  Let the read function clear the id in the place of Exists, and use StateUpgraders in the place
  of MigrateState.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Exists: exists,
          },
        }}
      }
    lines: [9]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
          },
        }}
      }
    lines: []
