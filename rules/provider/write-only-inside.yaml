summary: A write-only field is not inside a set or a computed field
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: resource}
each: aboveWriteOnly
when: 'fact && (key == "Type" ? self == "set" : self)'
perPlace: true
message: 'a write-only field is inside this ${key == "Type" ? "set" : "computed field"}'
help: >-
  Terraform could not match the stored elements with the configured ones. Use a list that is not
  computed, or move the field out.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Schema: map[string]*schema.Schema{
              "user": {Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
                "password": {Type: schema.TypeString, Optional: true, WriteOnly: true},
              }}},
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
              "user": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
                "password": {Type: schema.TypeString, Optional: true, WriteOnly: true},
              }}},
            },
          },
        }}
      }
    lines: []
