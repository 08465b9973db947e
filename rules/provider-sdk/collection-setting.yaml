summary: A list or set has no setting that is meant for another type
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at:
  - "**.Fields.*.HasDefault"
  - "**.Fields.*.ValidateFunc"
  - "**.Fields.*.ValidateDiagFunc"
  - "**.Fields.*.Set"
when: self && (parent.Type == "list" || (parent.Type == "set" && key != "Set"))
blame: [., ^.Type]
perPlace: true
message: a ${parent.Type} cannot have ${key.replace("Has", "")}
help: Validate the elements in Elem, use DefaultFunc for a default, and keep Set for sets.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "zones": {Type: schema.TypeList, Optional: true, ValidateFunc: isZone,
            Elem: &schema.Schema{Type: schema.TypeString}},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "zones": {Type: schema.TypeList, Optional: true,
            Elem: &schema.Schema{Type: schema.TypeString, ValidateFunc: isZone}},
        }}
      }
    lines: []
