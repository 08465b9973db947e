summary: A write-only field has no setting that needs its value to be stored
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: "**.Fields.*.WriteOnly"
let:
  clash: >-
    parent.Computed ? "Computed"
    : has(parent.ForceNew) ? "ForceNew"
    : has(parent.HasDefault) ? "a Default"
    : has(parent.DefaultFunc) ? "a DefaultFunc"
    : parent.Type in ["list", "set"] ? "the type " + parent.Type
    : parent.Type == "map" && (has(parent.Elem) || has(parent.Members)) ? "the type map"
    : ""
when: self && clash != ""
blame: [., ^.Computed, ^.ForceNew, ^.Default, ^.DefaultFunc]
perPlace: true
message: a WriteOnly field cannot have ${clash}
help: A write-only value is in neither plan nor state. Drop one of the two.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "password": {Type: schema.TypeString, Optional: true, WriteOnly: true, ForceNew: true},
            },
          },
        }}
      }
    lines: [9]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "password": {Type: schema.TypeString, Optional: true, WriteOnly: true},
            },
          },
        }}
      }
    lines: []
