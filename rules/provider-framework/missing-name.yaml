summary: Every resource, data source and function has a name
severity: error
effect: invalid
match: {platform: provider, group: framework, type: ["*resource", data-source, action, state-store, function]}
require: resource.name != ""
perPlace: true
message: this ${resource.type} has no name
help: Set the name in its Metadata method.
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
        return []func() resource.Resource{newApp}
      }

      type app struct{}

      func newApp() resource.Resource { return app{} }

      func (app) Metadata(_ Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
        resp.TypeName = ""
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
