summary: An identity field is a primitive or a list of primitives
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: identity}
at: Fields.*.Type
let:
  compound: >-
    ["map", "set", "object", "tuple", "dynamic", "invalid"]
require: >-
  !(self in compound) && (self != "list" || (resource.group == "sdk"
  ? !has(parent.Elem.Bare) || !(parent.Elem.Type in compound)
  : !has(parent.Elem) || !(parent.Elem.Type in compound + ["list"])))
perPlace: true
message: an identity field cannot have this type
help: Use a string, a number, a bool or a list of them.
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
                "labels": {Type: schema.TypeMap, RequiredForImport: true},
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
