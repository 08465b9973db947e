summary: A setting has something to act on
severity: warning
effect: policy
enabled: false
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
at: ["**.Fields.*.ForceNew", "**.Fields.*.Elem"]
when: >-
  key == "Elem"
  ? !(parent.Type in ["list", "set", "map"])
  : resource.type != "resource" || (parent.Computed && !parent.Optional)
blame: [^.ForceNew, ^.Type]
perPlace: true
message: ${key} does nothing on this field
help: Drop it. ForceNew is for what users set on a resource, and Elem is for collections.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "arn": {Type: schema.TypeString, Computed: true, ForceNew: true},
            },
          },
        }}
      }
    lines: [9]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "arn": {Type: schema.TypeString, Computed: true},
            },
          },
        }}
      }
    lines: []
