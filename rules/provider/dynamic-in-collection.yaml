summary: No dynamic type is inside a collection
severity: error
effect: invalid
match: {platform: provider, group: [framework, protocol]}
at: "**.Type"
when: self == "dynamic"
let:
  # A custom type hides what is inside it from the collections around it.
  inSight: >-
    enclosing.transformList(i, field, enclosing.slice(i, size(enclosing))
    .all(f, !f.CustomType && !f.CustomElement), field)
require: >-
  enclosing.exists(f, f.CustomType && f.Nesting == false)
  || !inSight.exists(f, resource.group == "framework"
  ? f.Type in ["list", "set", "map"]
  : f.Type == "set" && f.Nesting != false)
perPlace: true
message: a dynamic type is inside a collection here
help: >-
  The elements of a collection share one type. Make the whole attribute dynamic, or give the
  element a type.
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/resource"
        "github.com/hashicorp/terraform-plugin-framework/resource/schema"
        "github.com/hashicorp/terraform-plugin-framework/types"
      )

      type app struct{}

      func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]schema.Attribute{
          "values": schema.ListAttribute{Optional: true, ElementType: types.DynamicType},
        }
      }
    lines: [13]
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
          "values": schema.DynamicAttribute{Optional: true},
        }
      }
    lines: []
