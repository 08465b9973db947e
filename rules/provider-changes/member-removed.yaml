summary: No resource, data source, function or type is withdrawn
severity: error
effect: breaking
match: {platform: provider}
changes: [removed]
when: has(resource.withdrawn) && !(resource.type in ["alias", "bridge", "provider"])
perPlace: true
message: ${resource.address} is removed, which breaks everyone who uses it
help: Deprecate it first, and remove it in a major version.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
          },
        }}
      }
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{}
      }
    lines: [7]
  - file: provider.go
    old: *old
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Description: "An app.",
          },
        }}
      }
    lines: []
