summary: An extra resource, function or type has a token of its own
severity: error
effect: invalid
match: {platform: provider, type: bridge}
at: Redefined.*
perPlace: true
message: ${key} is already the token of ${self.By}
help: Give one of them another token.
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
          },
          ExtraResources: map[string]ResourceSpec{"acme:index/app:App": {}},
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
          Resources: map[string]*tfbridge.ResourceInfo{
            "acme_app": {Tok: "acme:index/app:App"},
          },
          ExtraResources: map[string]ResourceSpec{"acme:index/job:Job": {}},
        }
      }
    lines: []
