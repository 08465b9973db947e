summary: A field gains no validator
severity: warning
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*.ValidateFunc", "**.Fields.*.ValidateDiagFunc", "**.Fields.*.Validators"]
changes: [added, modified]
when: oldParent != null && (oldParent.Optional || oldParent.Required)
  && (oldSelf == null || (key == "Validators" && self > oldSelf))
require: has(oldParent.ValidateFunc) || has(oldParent.ValidateDiagFunc)
perPlace: true
message: ${fieldName} has a new validator, which may refuse values that users have set
help: Check that it refuses only what the API refused already.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true},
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
              "tier": {Type: schema.TypeString, Optional: true, ValidateFunc: isTier},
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
              "tier": {Type: schema.TypeString, Optional: true, Sensitive: true},
            },
          },
        }}
      }
    lines: []
