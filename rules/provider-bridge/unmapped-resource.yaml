summary: Every resource and data source is mapped or ignored
severity: error
effect: invalid
match: {platform: provider, type: bridge}
at: Unmapped.*
doubt: >-
  has(object.IgnoredUnseen)
  ? "IgnoreMappings, which a dump does not show"
  : "whether the bridge is built with this version of the provider"
perPlace: true
message: ${key} has no entry for ${self.join(", ")}
help: >-
  Map each, list it in IgnoreMappings, or call MustComputeTokens. The build fails otherwise,
  unless PULUMI_SKIP_MISSING_MAPPING_ERROR is set.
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
        shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
      )

      func Provider() tfbridge.ProviderInfo {
        return tfbridge.ProviderInfo{
          P: shimv2.NewProvider(acme.Provider()),
          Resources: map[string]*tfbridge.ResourceInfo{},
        }
      }
    lines: [11]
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
          IgnoreMappings: []string{"acme_app"},
        }
      }
    lines: []
