summary: A data source only reads
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: data-source}
at:
  - Create
  - CreateContext
  - CreateWithoutTimeout
  - Update
  - UpdateContext
  - UpdateWithoutTimeout
  - Delete
  - DeleteContext
  - DeleteWithoutTimeout
  - CustomizeDiff
  - ValidateRawResourceConfigFuncs
when: self
perPlace: true
message: a data source cannot have ${key}
help: Drop it, or register this in ResourcesMap.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{DataSourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Read: read,
            Delete: remove,
          },
        }}
      }
    lines: [9]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{DataSourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Read: read,
          },
        }}
      }
    lines: []
