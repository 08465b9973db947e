summary: A resource with an update function has a field to update
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: resource}
at: [Update, UpdateContext, UpdateWithoutTimeout]
when: self && (object.HasCreate || object.HasRead)
require: object.Updatable
perPlace: true
message: there is an update function, but every field is ForceNew or only Computed
help: Drop the function, or take ForceNew off the fields that it updates.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Update: update,
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true, ForceNew: true},
            },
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
            Update: update,
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true},
            },
          },
        }}
      }
    lines: []
