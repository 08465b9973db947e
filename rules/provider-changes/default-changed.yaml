summary: No default is added, changed or removed
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: "**.Fields.*.Default"
changes: [added, modified, removed]
when: parent != null && oldParent != null && oldParent.Optional && parent.Optional
require: >-
  resource.group == "sdk" && !oldParent.Computed
  && (oldSelf == null || oldSelf in [false, 0, ""]) && (self == null || self in [false, 0, ""])
doubt: >-
  self == null && (parent.Computed || (resource.group == "framework" && resource.type != "resource"))
  ? "whether the provider fills in the same value" : ""
blame: [.]
perPlace: true
message: >-
  the default of ${fieldName} ${!has(oldParent.HasDefault) ? "is new" : !has(parent.HasDefault) ?
  "is removed" : "changes"}, which changes the outcome for users who leave it out
help: Keep it working, or make the change in a major version.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true, Default: "basic"},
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
              "tier": {Type: schema.TypeString, Optional: true, Default: "pro"},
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
              "tier": {Type: schema.TypeString, Optional: true, Default: "ba" + "sic"},
            },
          },
        }}
      }
    lines: []
