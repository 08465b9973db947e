summary: Only identity fields have import flags
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: ["**.Fields.*.RequiredForImport", "**.Fields.*.OptionalForImport"]
when: self
perPlace: true
message: ${key} is only for the fields of a resource identity
help: Drop it, or move the field to Identity.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "name": {Type: schema.TypeString, Optional: true, RequiredForImport: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "name": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: []
