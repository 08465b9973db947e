summary: Only resources have write-only fields
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, provider-meta, data-source]}
at: ["**.Fields.*.WriteOnly", "**.Fields.*.Elem.WriteOnly"]
when: self
perPlace: true
message: only a resource can have a WriteOnly field
help: Use Sensitive here.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "token": {Type: schema.TypeString, Optional: true, WriteOnly: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "token": {Type: schema.TypeString, Optional: true, Sensitive: true},
        }}
      }
    lines: []
