summary: A field that users cannot set has no setting about their input
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at:
  - "**.Fields.*.AtLeastOneOf"
  - "**.Fields.*.ConflictsWith"
  - "**.Fields.*.ExactlyOneOf"
  - "**.Fields.*.DefaultFunc"
  - "**.Fields.*.DiffSuppressFunc"
  - "**.Fields.*.InputDefault"
  - "**.Fields.*.MaxItems"
  - "**.Fields.*.MinItems"
  - "**.Fields.*.StateFunc"
  - "**.Fields.*.ValidateFunc"
  - "**.Fields.*.ValidateDiagFunc"
when: parent.Computed && !parent.Optional && !parent.Required && (type(self) != int || self > 0)
blame: [., ^.Computed, ^.Optional]
perPlace: true
message: this field is only Computed, so it cannot have ${key}
help: Drop the setting, or make the field Optional too.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "arn": {Type: schema.TypeString, Computed: true, ValidateFunc: isARN},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "arn": {Type: schema.TypeString, Computed: true},
        }}
      }
    lines: []
