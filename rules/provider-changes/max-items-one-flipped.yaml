summary: A field stays a single value or a list in Pulumi
severity: error
effect: breaking
match: {platform: provider}
at: ["**.Pulumi.MaxItemsOne", "auto-aliasing.**.maxItemsOne"]
changes: [modified]
when: type(self) == bool && type(oldSelf) == bool
perPlace: true
message: >-
  ${fieldName} becomes ${self ? "a single value" : "a list"} in Pulumi, which changes its type and
  name
help: Pin the old shape with a MaxItemsOne override, or make the change in a major version.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"rule": {"nesting_mode": "list", "block": {
          "attributes": {"port": {"type": "number", "optional": true}}
        }}}
      }}}}}}
    old: &old |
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

            },
          }},
        }
      }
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
              "rule": {MaxItemsOne: tfbridge.True()},
            },
          }},
        }
      }
    lines: [14]
  - file: provider.go
    schema: *schema
    old: *old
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
              "rule": {MaxItemsOne: tfbridge.False()},
            },
          }},
        }
      }
    lines: []
