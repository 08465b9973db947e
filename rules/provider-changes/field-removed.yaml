summary: No field is removed or renamed
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*", "**.Members.*"]
changes: [removed]
when: parent != null && known(oldSelf.Type)
require: has(container.MoreFields)
perPlace: true
message: ${key} is removed, which breaks configurations that use it
help: Deprecate it first, and remove it in a major version.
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
              "plan": {Type: schema.TypeString, Optional: true},
            },
          },
        }}
      }
    lines: [8]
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
              "plan": {Type: schema.TypeString, Optional: true},
            },
          },
        }}
      }
    lines: []
