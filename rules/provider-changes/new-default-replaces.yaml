summary: A new field with a default does not force replacement
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: "**.Fields.*.ForceNew"
changes: [added]
when: oldParent == null && oldContainer != null && has(parent.HasDefault)
doubt: >-
  "whether the read function fills it in"
perPlace: true
message: >-
  ${fieldName} is new, has a default and forces replacement, so existing resources may be replaced
help: Fill the field in when state is read or upgraded, or drop the default.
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
              "tier": {Type: schema.TypeString, Optional: true},
              "zone": {Type: schema.TypeString, Optional: true, ForceNew: true, Default: "a"},
            },
          },
        }}
      }
    lines: [10]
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
              "zone": {Type: schema.TypeString, Optional: true, ForceNew: true},
            },
          },
        }}
      }
    lines: []
