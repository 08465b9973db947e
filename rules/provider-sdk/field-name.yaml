summary: A field has a name that the SDK accepts
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*"
require: key.matches("^[a-z0-9_]+$") || has(self.Deprecated)
perPlace: true
message: ${show(key)} is no valid field name
help: Use lower-case letters, digits and underscores.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "apiKey": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "api_key": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: []
