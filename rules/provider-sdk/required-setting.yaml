summary: A required field has no setting that presumes it may be left out
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at:
  - "**.Fields.*.HasDefault"
  - "**.Fields.*.ConflictsWith"
  - "**.Fields.*.ExactlyOneOf"
  - "**.Fields.*.AtLeastOneOf"
when: parent.Required && self != false
blame: [., ^.Required]
perPlace: true
message: this field is Required, so it cannot have ${key.replace("Has", "")}
help: Make it Optional, or drop the setting.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Required: true, Default: "basic"},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "tier": {Type: schema.TypeString, Required: true, DefaultFunc: fromEnvironment},
        }}
      }
    lines: []
