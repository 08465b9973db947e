summary: A collection or an object says what it holds
severity: error
effect: invalid
match: {platform: provider, group: framework}
at: "**.Fields.*"
when: >-
  known(self.Type) && has(self.Type) && self.Type in ["invalid", "list", "set", "map", "object"]
require: has(self.Elem) || has(self.Nesting) || has(self.Members) || has(self.CustomType)
blame: [Type, Elem]
perPlace: true
message: >-
  this ${self.Type == "invalid" ? "field is nil" : self.Type + " does not say what it holds"}
help: Set ElementType, AttributeTypes or CustomType.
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
          "zones": schema.ListAttribute{Optional: true},
        }
      }
    lines: [12]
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
          "zones": schema.ListAttribute{Optional: true, ElementType: types.StringType},
        }
      }
    lines: []
