summary: An override uses no setting that the bridge lacks for the Framework
severity: warning
effect: ineffective
enabled: false
match: {platform: provider, type: resource}
at:
  - Mapping.Overrides.**.ForceNew
  - Mapping.Overrides.**.Removed
  - Mapping.Overrides.**.Stable
  - Mapping.Overrides.**.Transform
  - Mapping.Overrides.**.Asset
  - Mapping.Overrides.**.AltTypes
  - Mapping.Overrides.**.SuppressEmptyMapElements
when: object.Mapping.Shim == "framework"
perPlace: true
message: the bridge warns that ${key} is ignored for Framework resources
help: Drop it, or make the change in the upstream schema.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "attributes": {"tier": {"type": "string", "optional": true}}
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
              "tier": {ForceNew: tfbridge.True()},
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
            Fields: map[string]*tfbridge.SchemaInfo{
              "tier": {Name: "plan"},
            },
          }},
        }
      }
    lines: []
