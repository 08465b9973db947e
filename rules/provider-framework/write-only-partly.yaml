summary: All that a write-only attribute holds is write-only
severity: error
effect: invalid
match: {platform: provider, group: framework}
at: "**.Fields.*"
when: has(container.WriteOnly)
require: has(self.WriteOnly)
perPlace: true
message: this attribute is inside a write-only one, but is not WriteOnly
help: "Set `WriteOnly: true` here too."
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
          "login": schema.SingleNestedAttribute{
            Optional:  true,
            WriteOnly: true,
            Attributes: map[string]schema.Attribute{
              "user": schema.StringAttribute{Optional: true},
            },
          },
        }
      }
    lines: [16]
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
          "login": schema.SingleNestedAttribute{
            Optional:  true,
            WriteOnly: true,
            Attributes: map[string]schema.Attribute{
              "user": schema.StringAttribute{Optional: true, WriteOnly: true},
            },
          },
        }
      }
    lines: []
