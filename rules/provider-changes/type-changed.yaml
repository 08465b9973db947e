summary: No field changes its type
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*.Type", "**.Fields.*.Nesting", "**.Members.*.Type", "**.Elem.Type"]
changes: [modified]
let:
  numbers: >-
    ["int32", "int", "float32", "float", "number"]
when: >-
  path[0] != "Mapping" && oldSelf != "invalid"
  && (key == "Type" || ((oldParent.Optional || oldParent.Required)
  && (!has(oldParent.Fields) || oldParent.Fields.exists(name, inner, inner.Optional || inner.Required))))
require: self in numbers && oldSelf in numbers && (!self.startsWith("int") || oldSelf == "int32")
perPlace: true
message: >-
  the type of ${fieldName} changes from ${oldSelf} to ${self}, which breaks configurations and
  state
help: Add a field of the new type and deprecate this one, or make the change in a major version.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "size": {Type: schema.TypeInt, Optional: true},
            },
          },
        }}
      }
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "size": {Type: schema.TypeString, Optional: true},
            },
          },
        }}
      }
    lines: [9]
  - file: provider.go
    old: *old
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "size": {Type: schema.TypeFloat, Optional: true},
            },
          },
        }}
      }
    lines: []
