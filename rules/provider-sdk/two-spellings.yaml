summary: Each hook is given once
severity: error
effect: invalid
match: {platform: provider, group: sdk}
at:
  - CreateContext
  - CreateWithoutTimeout
  - ReadContext
  - ReadWithoutTimeout
  - UpdateContext
  - UpdateWithoutTimeout
  - DeleteContext
  - DeleteWithoutTimeout
  - SchemaFunc
  - ConfigureContextFunc
  - Importer.StateContext
let:
  plain: >-
    key == "SchemaFunc" ? "Schema" : key.replace("Context", "").replace("WithoutTimeout", "")
  rival: >-
    plain in parent.Hooks ? plain : key.endsWith("Timeout") ? plain + "Context" : ""
when: >-
  self && rival in parent.Hooks && (key != "StateContext" || object.HasCreate || object.HasRead)
perPlace: true
message: both ${key} and ${rival} are set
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
