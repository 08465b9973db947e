summary: A resource or function keeps its token
severity: warning
effect: breaking
match: {platform: provider}
at: [Mapping.Tok, MovedTo]
changes: [added, modified]
when: oldObject != null && (key == "MovedTo" || (oldSelf != null && self != oldSelf))
perPlace: true
message: >-
  ${oldResource.name.contains(":") ? oldResource.name : oldSelf} is now ${self}, which breaks
  programs that use the old token
help: >-
  Keep the old token for a while, as RenameResourceWithAlias does. An alias alone only keeps the
  state.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "attributes": {"tier": {"type": "string", "optional": true}}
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
          Resources: map[string]*tfbridge.ResourceInfo{
            "acme_app": {Tok: "acme:index/app:App"},
          },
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
          Resources: map[string]*tfbridge.ResourceInfo{
            "acme_app": {Tok: "acme:index/service:Service"},
          },
        }
      }
    lines: [12]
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
          Resources: map[string]*tfbridge.ResourceInfo{
            "acme_app": {Tok: "acme:index/app:App", CSharpName: "Application"},
          },
        }
      }
    lines: []
