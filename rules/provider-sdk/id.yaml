summary: A declared id is a computed string
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: resource}
at: Fields.id
when: has(object.HasCreate) && (object.HasCreate || object.HasRead)
require: self.Type == "string" && self.Computed && !self.Required
blame: [Type, Required, Computed]
perPlace: true
message: id must be a string that is Computed and not Required
help: The SDK adds id itself, so it is simplest to drop the field.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Schema: map[string]*schema.Schema{
              "id": {Type: schema.TypeString, Required: true, ForceNew: true},
            },
          },
        }}
      }
    lines: [10]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Schema: map[string]*schema.Schema{
              "id": {Type: schema.TypeString, Computed: true},
            },
          },
        }}
      }
    lines: []
