summary: Without an update function, every field forces replacement
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: resource}
at: Fields.*
when: has(object.HasUpdate) && !object.HasUpdate && (object.HasCreate || object.HasRead)
require: has(self.ForceNew) || self.Computed || has(self.WriteOnly)
blame: [., ForceNew, Computed, ^^.HasUpdate]
perPlace: true
message: there is no update function, so a field that users set must be ForceNew
help: Set ForceNew, or add an update function.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true},
            },
          },
        }}
      }
    lines: [10]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true, ForceNew: true},
            },
          },
        }}
      }
    lines: []
