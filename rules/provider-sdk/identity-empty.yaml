summary: A resource identity has fields
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: identity}
require: "!known(object.Fields) || size(object.Fields) > 0 || has(object.MoreFields)"
perPlace: true
message: this identity has no fields
help: Add a field, or drop Identity.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Identity: &schema.ResourceIdentity{},
          },
        }}
      }
    lines: [8]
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
