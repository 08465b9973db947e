summary: No two members of one kind share a name
severity: error
effect: invalid
match: {platform: provider, group: framework}
when: resource.repeated && resource.named && resource.name != "" && resource.type != "identity"
perPlace: true
message: there is already a ${resource.type} called ${resource.name}
help: Give it a name of its own, or list it once.
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/provider"
        "github.com/hashicorp/terraform-plugin-framework/resource"
      )

      type acme struct{}

      func New() provider.Provider { return acme{} }

      func (acme) Resources(Context) []func() resource.Resource {
        return []func() resource.Resource{newApp, newApp}
      }

      type app struct{}

      func newApp() resource.Resource { return app{} }

      func (app) Metadata(_ Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
        resp.TypeName = "acme_app"
      }
    lines: [21]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/terraform-plugin-framework/provider"
        "github.com/hashicorp/terraform-plugin-framework/resource"
      )

      type acme struct{}

      func New() provider.Provider { return acme{} }

      func (acme) Resources(Context) []func() resource.Resource {
        return []func() resource.Resource{newApp}
      }

      type app struct{}

      func newApp() resource.Resource { return app{} }

      func (app) Metadata(_ Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
        resp.TypeName = "acme_app"
      }
    lines: []
