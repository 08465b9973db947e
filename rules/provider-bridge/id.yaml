summary: A Framework resource's id can serve as its Pulumi id
severity: error
effect: invalid
match: {platform: provider, type: resource}
at: Mapping.Id
let:
  why: >-
    self.Renamed && !parent.ComputeID ? "is renamed, but there is no ComputeID"
    : self.Input && !self.Renamed ? "is an input"
    : !self.String ? "is not a string"
    : self.Secret ? "is sensitive"
    : ""
require: why == ""
perPlace: true
message: this resource's id ${why}
help: >-
  Rename an id that users set and give the resource a ComputeID; set Type to "string" for another
  type; set Secret to false to show a sensitive one.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "attributes": {"id": {"type": "string", "required": true}}
      }}}}}}
    new: |
      package provider

      import (
        "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
        pf "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
      )

      func Provider() tfbridge.ProviderInfo {
        return tfbridge.ProviderInfo{
          P: pf.ShimProvider(acme.New()),
          Resources: map[string]*tfbridge.ResourceInfo{"acme_app": {
            Tok: "acme:index/app:App",
            Fields: map[string]*tfbridge.SchemaInfo{
              "id": {Name: "appId"},
            },
          }},
        }
      }
    lines: [14]
  - file: provider.go
    schema: *schema
    new: |
      package provider

      import (
        "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
        pf "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
      )

      func Provider() tfbridge.ProviderInfo {
        return tfbridge.ProviderInfo{
          P: pf.ShimProvider(acme.New()),
          Resources: map[string]*tfbridge.ResourceInfo{"acme_app": {
            Tok: "acme:index/app:App",
            ComputeID: computeID,
            Fields: map[string]*tfbridge.SchemaInfo{
              "id": {Name: "appId"},
            },
          }},
        }
      }
    lines: []
