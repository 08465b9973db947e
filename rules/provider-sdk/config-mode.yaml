summary: ConfigMode fits the field
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.ConfigMode"
require: >-
  self == "Attr" || (self == "Block" && (parent.Optional || !parent.Computed)
  && (has(parent.Nesting) || !known(parent.Elem.Type)))
blame: [., ^.Computed, ^.Optional]
perPlace: true
message: >-
  ${self == "other" ? "this is no ConfigMode" : !has(parent.Nesting) ? "block mode needs an Elem
  that is a *schema.Resource" : "block mode is for fields that users can set"}
help: Leave ConfigMode out, or use SchemaConfigModeAttr.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "zones": {Type: schema.TypeList, Optional: true, ConfigMode: schema.SchemaConfigModeBlock,
            Elem: &schema.Schema{Type: schema.TypeString}},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "zones": {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
        }}
      }
    lines: []
