summary: A default has its attribute's type
severity: error
effect: invalid
match: {platform: provider, group: framework}
at: "**.Fields.*.DefaultType"
require: self.given == self.expected
perPlace: true
message: the default is a ${self.given}, but the attribute is a ${self.expected}
help: Build the default with the attribute's own type.
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema/listdefault"
        "github.com/hashicorp/terraform-plugin-framework/types"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "ports": schema.ListAttribute{
            Computed:    true,
            ElementType: types.Int64Type,
            Default:     listdefault.StaticValue(types.ListNull(types.StringType)),
          },
        }
      }
    lines: [17]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema/listdefault"
        "github.com/hashicorp/terraform-plugin-framework/types"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "ports": schema.ListAttribute{
            Computed:    true,
            ElementType: types.Int64Type,
            Default:     listdefault.StaticValue(types.ListNull(types.Int64Type)),
          },
        }
      }
    lines: []
