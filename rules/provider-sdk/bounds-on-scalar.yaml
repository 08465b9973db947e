summary: Only lists and sets have bounds
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: ["**.Fields.*.MinItems", "**.Fields.*.MaxItems"]
when: self > 0 && !(parent.Type in ["list", "set", "invalid"])
blame: [., ^.Type]
perPlace: true
message: a ${parent.Type} cannot have ${key}
help: Use a validator to limit its size.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tags": {Type: schema.TypeMap, Optional: true, MaxItems: 50},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tags": {Type: schema.TypeMap, Optional: true},
        }}
      }
    lines: []
