summary: A resource can be read and deleted
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: resource}
at: [HasRead, HasDelete]
when: (object.HasCreate || object.HasRead)
require: self
perPlace: true
message: >-
  this resource has no ${key == "HasRead" ? "read" : "delete"} function
help: Add ${key.replace("Has", "")}Context. schema.NoopContext does nothing.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read,
          },
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
          },
        }}
      }
    lines: []
