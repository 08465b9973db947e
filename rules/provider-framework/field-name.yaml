summary: A field has a name that the Framework accepts
severity: error
effect: invalid
match: {platform: provider, group: framework}
at: "**.Fields.*"
require: key.matches("^[a-z_][a-z0-9_]*$")
perPlace: true
message: ${show(key)} is no valid field name
help: Use lower-case letters, digits and underscores, with no digit in front.
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "2fa": schema.BoolAttribute{Optional: true},
        }
      }
    lines: [12]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "two_factor": schema.BoolAttribute{Optional: true},
        }
      }
    lines: []
