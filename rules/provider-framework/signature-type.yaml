summary: A collection in a function signature says what it holds
severity: error
effect: invalid
match: {platform: provider, group: framework, type: function}
at: ["Parameters[*]", Return]
when: self.Type in ["list", "set", "map", "object"]
require: has(self.Elem) || has(self.Members) || has(self.CustomType)
perPlace: true
message: this ${self.Type} does not say what it holds
help: Set ElementType, AttributeTypes or CustomType.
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
