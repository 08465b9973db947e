summary: An element has no name
severity: error
effect: ineffective
match: {platform: provider}
at: Mapping.Overrides.**.Name
when: parent.?Role.orValue("") == "element"
lenient: >-
  !parent.Validated || parent.On == "body"
perPlace: true
message: an element has no name to override
help: Put Name on the field that holds it.
examples:
  - file: provider.go
    schema: &schema |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "attributes": {"tags": {"type": ["map", "string"], "optional": true}}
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
              "tags": {Elem: &tfbridge.SchemaInfo{Name: "labels"}},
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
              "tags": {Name: "labels"},
            },
          }},
        }
      }
    lines: []
