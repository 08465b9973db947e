summary: A map does not hold blocks
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.Members"
when: parent.Type == "map"
blame: [^.Nesting, ^.Type]
perPlace: true
message: the Elem of a map cannot be a *schema.Resource
help: Use a list or set of blocks, or a map of plain values.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "pools": {Type: schema.TypeMap, Optional: true, Elem: &schema.Resource{}},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "pools": {Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{}},
        }}
      }
    lines: []
