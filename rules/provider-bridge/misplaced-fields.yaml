summary: An object's fields are overridden under Elem.Fields
severity: error
effect: ineffective
match: {platform: provider}
at: Mapping.Overrides.**.Overrides
when: parent.?On.orValue("") in ["object", "blocks", "collection", "scalar", "untyped"]
lenient: >-
  !parent.Validated || !(parent.On in ["object", "collection"])
blame: [.]
perPlace: true
message: >-
  ${parent.On in ["object", "blocks"] ? "Fields has no effect here; it belongs under Elem" :
  "Fields has no effect here, where there is no object"}
help: >-
  Write Elem: &SchemaInfo{Fields: ...}. Under the Framework's shim, a list, set or map of nested
  attributes takes Elem twice.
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
              "login": {
                Fields: map[string]*tfbridge.SchemaInfo{"user": {Name: "userName"}},
              },
            },
          }},
        }
      }
    lines: [15]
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
              "login": {Elem: &tfbridge.SchemaInfo{
                Fields: map[string]*tfbridge.SchemaInfo{"user": {Name: "userName"}},
              }},
            },
          }},
        }
      }
    lines: []
