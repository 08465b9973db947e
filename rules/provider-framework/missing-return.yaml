summary: A function has a return type
severity: error
effect: invalid
match: {platform: provider, group: framework, type: function}
require: has(object.Return)
blame: [Return]
perPlace: true
message: this function has no Return
help: Set Return in its Definition.
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/function"
        "github.com/hashicorp/terraform-plugin-framework/provider"
      )

      type acme struct{}

      func New() provider.Provider { return acme{} }

      func (acme) Functions(Context) []func() function.Function {
        return []func() function.Function{func() function.Function { return parse{} }}
      }

      type parse struct{}

      func (parse) Definition(_ Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
        resp.Definition = function.Definition{Summary: "Parses."}
      }
    lines: [19]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/function"
        "github.com/hashicorp/terraform-plugin-framework/provider"
      )

      type acme struct{}

      func New() provider.Provider { return acme{} }

      func (acme) Functions(Context) []func() function.Function {
        return []func() function.Function{func() function.Function { return parse{} }}
      }

      type parse struct{}

      func (parse) Definition(_ Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
        resp.Definition = function.Definition{Return: function.StringReturn{}}
      }
    lines: []
