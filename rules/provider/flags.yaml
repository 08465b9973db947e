summary: A field is required, optional, computed, or optional and computed
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: [provider, "*resource", data-source, action, state-store]}
at: "**.Fields.*"
when: known(self.Type) && has(self.Type) && self.Required == (self.Optional || self.Computed)
blame: [Required, Optional, Computed]
perPlace: true
message: >-
  this field is ${!self.Required ? "none of Required, Optional and Computed" : self.Optional ?
  "both Required and Optional" : "both Required and Computed"}
help: Set Required alone, or Optional, Computed or both.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Required: true, Computed: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Optional: true, Computed: true},
        }}
      }
    lines: []
