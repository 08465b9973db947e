summary: An identity field is either required or optional for import
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: identity}
at: Fields.*
require: has(self.RequiredForImport) != has(self.OptionalForImport)
lenient: resource.group != "sdk"
blame: [Type, RequiredForImport, OptionalForImport]
perPlace: true
message: >-
  this identity field is ${has(self.RequiredForImport) ? "both required and" : "neither required
  nor"} optional for import
help: Set one of RequiredForImport and OptionalForImport.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Identity: &schema.ResourceIdentity{SchemaFunc: func() map[string]*schema.Schema {
              return map[string]*schema.Schema{
                "name": {Type: schema.TypeString},
              }
            }},
          },
        }}
      }
    lines: [10]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Identity: &schema.ResourceIdentity{SchemaFunc: func() map[string]*schema.Schema {
              return map[string]*schema.Schema{
                "name": {Type: schema.TypeString, RequiredForImport: true},
              }
            }},
          },
        }}
      }
    lines: []
