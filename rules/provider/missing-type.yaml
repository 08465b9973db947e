summary: Every field has a type
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: [provider, "*resource", data-source, action, state-store]}
at: "**.Fields.*"
when: known(self.Type) && has(self.Type) && self.Type == "invalid"
blame: [Type]
perPlace: true
message: this field has no valid type
help: Set Type. A nil entry and an unknown nesting mode have none either.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Optional: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: []
