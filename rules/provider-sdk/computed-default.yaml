summary: A computed field has no Default
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.HasDefault"
when: self && parent.Computed
blame: [., ^.Computed]
perPlace: true
message: this field is Computed and has a Default
help: >-
  The SDK refuses the whole provider. Drop one: Default fills in a fixed value, Computed lets the
  provider choose.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Optional: true, Computed: true, Default: "basic"},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Optional: true, Default: "basic"},
        }}
      }
    lines: []
