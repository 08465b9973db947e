summary: A map says what it holds
severity: warning
effect: policy
enabled: false
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.Type"
when: self == "map"
require: has(parent.Elem) || has(parent.Members)
perPlace: true
message: this map does not say what it holds
help: Set Elem. Without it the values are strings.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tags": {Type: schema.TypeMap, Optional: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tags": {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
        }}
      }
    lines: []
