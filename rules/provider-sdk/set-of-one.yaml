summary: A collection of at most one item is a list
severity: warning
effect: policy
enabled: false
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.MaxItems"
when: self == 1 && parent.Type == "set"
perPlace: true
message: this set holds at most one item
help: Use a list, whose item can be referred to by index and shows smaller diffs.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "login": {Type: schema.TypeSet, Optional: true, MaxItems: 1, Elem: &schema.Resource{}},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "login": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: &schema.Resource{}},
        }}
      }
    lines: []
