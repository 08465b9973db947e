summary: A field has a name that Terraform can use
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol]}
at: "**.Fields.*"
when: >-
  !key.matches("^[a-z_][a-z0-9_]*$")
require: >-
  resource.group != "framework" && (key.matches("^[a-z0-9_]+$") || has(self.Deprecated)
  || resource.type in ["identity", "provider-meta"])
  || (resource.group == "protocol" && !has(self.Nesting))
perPlace: true
message: ${show(key)} is no valid field name
help: Use lower-case letters, digits and underscores. The Framework allows no digit in front.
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
