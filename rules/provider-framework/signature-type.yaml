summary: A collection in a function signature says what it holds
severity: error
effect: invalid
match: {platform: provider, group: framework, type: function}
at: "**.Type"
when: self in ["list", "set", "map"]
require: has(parent.Elem) || has(parent.CustomType) || enclosing.exists(f, f.CustomType)
perPlace: true
message: this ${self} does not say what it holds
help: Set ElementType or CustomType, and ElemType in a type such as types.ListType.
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
        resp.Definition.Return = function.ListReturn{}
      }
    lines: [19]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/function"
        "github.com/hashicorp/terraform-plugin-framework/provider"
        "github.com/hashicorp/terraform-plugin-framework/types"
      )

      type acme struct{}

      func New() provider.Provider { return acme{} }

      func (acme) Functions(Context) []func() function.Function {
        return []func() function.Function{func() function.Function { return parse{} }}
      }

      type parse struct{}

      func (parse) Definition(_ Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
        resp.Definition.Return = function.ListReturn{ElementType: types.StringType}
      }
    lines: []
