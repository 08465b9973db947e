summary: No provider or resource is nil
severity: error
effect: invalid
match: {platform: provider, group: sdk}
at: Nil
when: self
perPlace: true
message: this ${resource.type} is nil
help: Return or register a value. The SDK fails or panics on nil.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": nil,
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{}
      }
    lines: []
