summary: No field stops being settable
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*.Optional", "**.Fields.*.Required"]
changes: [modified]
when: >-
  oldSelf && !parent.Optional && !parent.Required && parent.Computed && field !=
  "Fields.id.Optional"
# A block of outputs gave users nothing to set.
require: >-
  has(oldParent.Fields) && !has(oldParent.MoreFields)
  && oldParent.Fields.all(name, inner, !inner.Optional && !inner.Required)
blame: [^.Computed, .]
perPlace: true
message: ${fieldName} can no longer be set, which breaks configurations that set it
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
              "tier": {Type: schema.TypeString, Computed: true},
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
              "tier": {Type: schema.TypeString, Optional: true, Computed: true},
            },
          },
        }}
      }
    lines: []
