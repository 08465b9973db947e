summary: A function's parameters have distinct names
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: function}
at: Parameters[*].Name
require: self != "" && !object.Names.slice(0, path[1]).exists(name, name == self)
perPlace: true
message: >-
  ${self == "" ? "this parameter has no name" : "another parameter is called " + self}
help: Give each parameter, the variadic one included, a name of its own.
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
        resp.Definition.Parameters = []function.Parameter{
          function.StringParameter{Name: "text"},
          function.StringParameter{Name: "text"},
        }
        resp.Definition.Return = function.StringReturn{}
      }
    lines: [21]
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
        resp.Definition.Parameters = []function.Parameter{
          function.StringParameter{Name: "text"},
          function.StringParameter{Name: "format"},
        }
        resp.Definition.Return = function.StringReturn{}
      }
    lines: []
