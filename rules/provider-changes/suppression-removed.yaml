summary: Diff suppression is not removed
severity: warning
effect: breaking
match: {platform: provider, group: sdk}
at: "**.Fields.*.DiffSuppressFunc"
changes: [removed]
when: parent != null && (parent.Optional || parent.Required)
perPlace: true
message: ${fieldName} no longer suppresses diffs, so users may see one that never goes away
help: Keep the DiffSuppressFunc.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "tier": {Type: schema.TypeString, Optional: true, DiffSuppressFunc: sameCase},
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
              "tier": {Type: schema.TypeString, Optional: true},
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
              "tier": {Type: schema.TypeString, Optional: true, DiffSuppressFunc: sameTier},
            },
          },
        }}
      }
    lines: []
