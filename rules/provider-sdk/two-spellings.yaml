summary: Each hook is given once
severity: error
effect: invalid
match: {platform: provider, group: sdk}
at:
  - Create
  - CreateContext
  - CreateWithoutTimeout
  - Read
  - ReadContext
  - ReadWithoutTimeout
  - Update
  - UpdateContext
  - UpdateWithoutTimeout
  - Delete
  - DeleteContext
  - DeleteWithoutTimeout
  - Schema
  - SchemaFunc
  - ConfigureFunc
  - ConfigureContextFunc
  - Importer.State
  - Importer.StateContext
let:
  # Hooks are in the order in which they are set, and three letters tell the operations apart.
  first: parent.Hooks.filter(hook, hook.startsWith(key.substring(0, 3)))[0]
when: >-
  key in parent.Hooks && first != key
  && (!key.startsWith("State") || object.HasCreate || object.HasRead)
perPlace: true
message: both ${key} and ${first} are set
help: Keep one of them.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Read: read,
            ReadContext: readContext,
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
            ReadContext: readContext,
          },
        }}
      }
    lines: []
