summary: DiffSuppressOnRefresh comes with a DiffSuppressFunc
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.DiffSuppressOnRefresh"
when: self
require: has(parent.DiffSuppressFunc)
blame: [., ^.DiffSuppressFunc]
perPlace: true
message: this field has DiffSuppressOnRefresh but no DiffSuppressFunc
help: Add the function, or drop the flag.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "policy": {Type: schema.TypeString, Optional: true, DiffSuppressOnRefresh: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "policy": {Type: schema.TypeString, Optional: true, DiffSuppressOnRefresh: true,
            DiffSuppressFunc: sameJSON},
        }}
      }
    lines: []
