summary: An optional field stays computed
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol], type: resource}
at: "**.Fields.*.Computed"
changes: [modified]
when: "!self && parent.Optional && oldParent.Optional"
perPlace: true
message: ${fieldName} is no longer computed, so users who leave it out will see a diff
help: Keep Computed, or give the field a default that equals what is stored.
examples:
  - file: provider.go
    old: &old |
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
              "tier": {Type: schema.TypeString, Optional: true, Computed: true, Sensitive: true},
            },
          },
        }}
      }
    lines: []
