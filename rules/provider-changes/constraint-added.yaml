summary: No new constraint binds fields that were free
severity: error
effect: breaking
match: {platform: provider, group: sdk}
at: ["**.Fields.*.ExactlyOneOf", "**.Fields.*.AtLeastOneOf"]
changes: [added]
when: oldParent != null && oldParent.Optional && !has(oldParent.ExactlyOneOf)
blame: [.]
perPlace: true
message: ${fieldName} has a new ${key}, which breaks configurations that do not meet it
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
              "tier": {Type: schema.TypeString, Optional: true, ExactlyOneOf: []string{"tier", "plan"}},
              "plan": {Type: schema.TypeString, Optional: true},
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
              "tier": {Type: schema.TypeString, Optional: true, ConflictsWith: []string{"plan"}},
              "plan": {Type: schema.TypeString, Optional: true},
            },
          },
        }}
      }
    lines: []
