summary: An object's type is overridden on its Elem
severity: warning
effect: ineffective
match: {platform: provider}
at:
  - Mapping.Overrides.**.Type
  - Mapping.Overrides.**.NestedType
  - Mapping.Overrides.**.TypeName
when: >-
  parent.?On.orValue("") == "object" || parent.?Flattened.orValue(false)
  || (key != "Type" && parent.?On.orValue("") in ["blocks", "collection"])
perPlace: true
message: ${key} is ignored here, so the generated type stays as it is
help: >-
  Write Elem: &SchemaInfo{${key}: ...}. The bridge reads the type of an object, of a block and of a
  flattened list from Elem alone.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"login": {"nesting_mode": "single", "block": {
          "attributes": {"user": {"type": "string", "optional": true}}
        }}}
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
              "login": {Type: "acme:index:Login"},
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
              "login": {Elem: &tfbridge.SchemaInfo{Type: "acme:index:Login"}},
            },
          }},
        }
      }
    lines: []
