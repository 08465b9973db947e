summary: No field becomes required
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: "**.Fields.*.Required"
changes: [added, modified]
when: self && has(oldObject.Fields) && oldContainer != null
require: has(parent.DefaultFunc) || (oldParent == null && has(oldContainer.MoreFields))
perPlace: true
message: >-
  ${fieldName} is ${oldParent == null ? "new and" : "now"} required, which breaks configurations
  that leave it out
help: Make it optional, with a default if it needs a value.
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
              "tier": {Type: schema.TypeString, Required: true},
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
              "tier": {Type: schema.TypeString, Optional: true},
              "login": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
                "user": {Type: schema.TypeString, Required: true},
              }}},
            },
          },
        }}
      }
    lines: []
