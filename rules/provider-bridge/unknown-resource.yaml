summary: A mapping names a resource or data source of the provider
severity: error
effect: invalid
match: {platform: provider, type: bridge}
at: Missing.*
perPlace: true
message: the provider has no ${self.Kind} ${key}
help: Drop the mapping. The build fails on it, unless PULUMI_SKIP_EXTRA_MAPPING_ERROR is set.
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
          Resources: map[string]*tfbridge.ResourceInfo{
            "acme_app": {Tok: "acme:index/app:App"},
            "acme_job": {Tok: "acme:index/job:Job"},
          },
        }
      }
    lines: [13]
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
          Resources: map[string]*tfbridge.ResourceInfo{
            "acme_app": {Tok: "acme:index/app:App"},
          },
        }
      }
    lines: []
