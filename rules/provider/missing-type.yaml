summary: A field has a type, and a collection says what it holds
severity: error
effect: invalid
match: {platform: provider, group: [sdk, protocol], type: [provider, "*resource", data-source, action, state-store]}
at: "**.Fields.*"
when: known(self.Type) && has(self.Type) && self.Type in ["invalid", "list", "set"]
require: self.Type != "invalid" && (has(self.Elem) || has(self.Nesting))
blame: [Type, Elem]
perPlace: true
message: >-
  this ${self.Type == "invalid" ? "field has no valid type" : self.Type + " does not say what it
  holds"}
help: Set Type, and Elem on a list or a set.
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
