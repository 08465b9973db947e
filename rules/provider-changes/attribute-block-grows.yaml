summary: A block in attribute mode gains no field
severity: error
effect: breaking
match: {platform: provider, group: sdk}
at: "**.Fields.*"
changes: [added]
when: >-
  oldParent != null && oldContainer.?ConfigMode.orValue("") == "Attr"
  && (oldContainer.Optional || oldContainer.Required)
blame: [Type]
perPlace: true
message: ${key} is new in a block in attribute mode, where every field has to be written
help: >-
  Configurations that write the block as an attribute will fail. Add the field in a major version.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "rule": {Type: schema.TypeList, Optional: true, ConfigMode: schema.SchemaConfigModeAttr,
                Elem: &schema.Resource{Schema: map[string]*schema.Schema{
                "port": {Type: schema.TypeInt, Optional: true},
              }}},
            },
          },
        }}
      }
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "rule": {Type: schema.TypeList, Optional: true, ConfigMode: schema.SchemaConfigModeAttr,
                Elem: &schema.Resource{Schema: map[string]*schema.Schema{
                "port": {Type: schema.TypeInt, Optional: true},
                "peer": {Type: schema.TypeString, Optional: true},
              }}},
            },
          },
        }}
      }
    lines: [12]
  - file: provider.go
    old: *old
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "rule": {Type: schema.TypeList, Optional: true, ConfigMode: schema.SchemaConfigModeAttr,
                Elem: &schema.Resource{Schema: map[string]*schema.Schema{
                "port": {Type: schema.TypeInt, Optional: true},
              }}},
            },
          },
        }}
      }
    lines: []
