summary: The bounds of a list or set are not narrowed
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*.MinItems", "**.Fields.*.MaxItems"]
changes: [added, modified]
when: oldParent != null && (oldParent.Optional || oldParent.Required)
require: >-
  key == "MinItems"
  ? self <= (oldSelf != null ? oldSelf : oldParent.Required && has(parent.Nesting) ? 1 : 0)
  : oldSelf != null && self >= oldSelf
perPlace: true
message: ${key} of ${fieldName} is now ${self}, which breaks configurations outside it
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
              "zones": {Type: schema.TypeList, Optional: true, MaxItems: 3,
                Elem: &schema.Schema{Type: schema.TypeString}},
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
              "zones": {Type: schema.TypeList, Optional: true, MaxItems: 2,
                Elem: &schema.Schema{Type: schema.TypeString}},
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
              "zones": {Type: schema.TypeList, Optional: true, MaxItems: 5,
                Elem: &schema.Schema{Type: schema.TypeString}},
            },
          },
        }}
      }
    lines: []
