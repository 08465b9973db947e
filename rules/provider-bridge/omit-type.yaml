summary: OmitType comes with a Type
severity: error
effect: invalid
match: {platform: provider}
at: Mapping.Overrides.**.OmitType
when: self
require: has(parent.Type)
lenient: parent.?On.orValue("") != "body"
perPlace: true
message: OmitType needs a Type to stand in for the omitted one
help: Set Type next to it.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"rule": {"nesting_mode": "list", "block": {
          "attributes": {"port": {"type": "number", "optional": true}}
        }}}
      }}}}}}
    new: |
      package provider

      import (
        "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
        shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
      )

      func Provider() tfbridge.ProviderInfo {
        return tfbridge.ProviderInfo{
          P: shimv2.NewProvider(acme.Provider()),
          Resources: map[string]*tfbridge.ResourceInfo{"acme_app": {
            Tok: "acme:index/app:App",
            Fields: map[string]*tfbridge.SchemaInfo{
              "rule": {Elem: &tfbridge.SchemaInfo{OmitType: true}},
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
        shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
      )

      func Provider() tfbridge.ProviderInfo {
        return tfbridge.ProviderInfo{
          P: shimv2.NewProvider(acme.Provider()),
          Resources: map[string]*tfbridge.ResourceInfo{"acme_app": {
            Tok: "acme:index/app:App",
            Fields: map[string]*tfbridge.SchemaInfo{
              "rule": {Elem: &tfbridge.SchemaInfo{OmitType: true, Type: "acme:index:Rule"}},
            },
          }},
        }
      }
    lines: []
