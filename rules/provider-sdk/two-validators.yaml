summary: A field has one kind of validator
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.ValidateDiagFunc"
when: self && has(parent.ValidateFunc)
blame: [., ^.ValidateFunc]
perPlace: true
message: this field has both ValidateFunc and ValidateDiagFunc
help: Keep ValidateDiagFunc; validation.ToDiagFunc wraps the other kind.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Optional: true, ValidateFunc: a, ValidateDiagFunc: b},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Optional: true, ValidateDiagFunc: b},
        }}
      }
    lines: []
