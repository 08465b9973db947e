summary: A type override keeps its effect
severity: error
effect: breaking
match: {platform: provider}
at: "**.Pulumi.Type"
changes: [modified]
when: self != oldSelf
perPlace: true
message: >-
  the Pulumi type of ${fieldName} changes from ${oldSelf == "" ? "the generated one" : oldSelf} to
  ${self == "" ? "the generated one" : self}
help: >-
  Programs that name the type will break. For an object, the override only takes effect on Elem.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"login": {"nesting_mode": "single", "block": {
          "attributes": {"user": {"type": "string", "optional": true}}
        }}}
      }}}}}}
    old: &old |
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
              "login": {Elem: &tfbridge.SchemaInfo{Type: "acme:index:Login"}},
            },
          }},
        }
      }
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
              "login": {Type: "acme:index:Login"},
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
        pf "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
      )

      func Provider() tfbridge.ProviderInfo {
        return tfbridge.ProviderInfo{
          P: pf.ShimProvider(acme.New()),
          Resources: map[string]*tfbridge.ResourceInfo{"acme_app": {
            Tok: "acme:index/app:App",
            Fields: map[string]*tfbridge.SchemaInfo{
              "login": {Elem: &tfbridge.SchemaInfo{Type: "acme:index:Login", Secret: tfbridge.True()}},
            },
          }},
        }
      }
    lines: []
