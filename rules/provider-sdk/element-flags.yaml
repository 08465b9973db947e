summary: A plain element has no flags of its own
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.Elem"
when: parent.Type in ["list", "set"] && (self.Optional || self.Required || self.Computed)
blame: [Optional, Required, Computed]
perPlace: true
message: the element of a list or set cannot be Optional, Required or Computed
help: Set the flag on the field, not on its Elem.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "zones": {Type: schema.TypeList, Optional: true,
            Elem: &schema.Schema{Type: schema.TypeString, Optional: true}},
        }}
      }
    lines: [8]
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
