summary: ComputedWhen is only on computed fields
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.ComputedWhen"
require: parent.Computed || self == []
blame: [., ^.Computed]
perPlace: true
message: this field has ComputedWhen but is not Computed
help: Drop ComputedWhen, which never worked.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "arn": {Type: schema.TypeString, Optional: true, ComputedWhen: []string{"name"}},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "arn": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: []
