summary: A collection says what it holds
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*.Type", "Parameters[*].Type", Return.Type]
when: >-
  resource.group == "framework"
  ? self in ["list", "set", "map", "object"]
  : self in ["list", "set"] && resource.type in ["provider", "resource", "data-source"]
require: has(parent.Elem) || has(parent.Fields) || has(parent.Members) || has(parent.CustomType)
blame: [., ^.Elem]
perPlace: true
message: this ${self} does not say what it holds
help: Set Elem in the SDK, and ElementType, AttributeTypes or CustomType in the Framework.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "zones": {Type: schema.TypeList, Optional: true},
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
