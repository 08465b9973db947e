summary: Below a field in attribute mode, every block is in attribute mode
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
each: belowConfigMode
when: fact == "Attr"
require: parent.?ConfigMode.orValue("") == "Attr"
blame: [^.ConfigMode, ^.Type]
perPlace: true
message: this block is inside a field in attribute mode
help: "Set `ConfigMode: schema.SchemaConfigModeAttr` here too."
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "rule": {Type: schema.TypeList, Optional: true, ConfigMode: schema.SchemaConfigModeAttr,
            Elem: &schema.Resource{Schema: map[string]*schema.Schema{
              "peer": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{}},
            }},
          },
        }}
      }
    lines: [9]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "rule": {Type: schema.TypeList, Optional: true, ConfigMode: schema.SchemaConfigModeAttr,
            Elem: &schema.Resource{Schema: map[string]*schema.Schema{
              "peer": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{},
                ConfigMode: schema.SchemaConfigModeAttr},
            }},
          },
        }}
      }
    lines: []
