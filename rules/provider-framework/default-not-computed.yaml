summary: An attribute with a default is computed
severity: error
effect: invalid
match: {platform: provider, group: framework}
at: "**.Fields.*.HasDefault"
when: self
require: parent.Computed
blame: [., ^.Computed]
perPlace: true
message: this attribute has a Default but is not Computed
help: "Set `Computed: true`. The Framework demands what the SDK forbids."
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "tier": schema.StringAttribute{
            Optional: true,
            Default:  stringdefault.StaticString("basic"),
          },
        }
      }
    lines: [15]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "tier": schema.StringAttribute{
            Optional: true,
            Computed: true,
            Default:  stringdefault.StaticString("basic"),
          },
        }
      }
    lines: []
