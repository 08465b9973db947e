summary: No top-level field has the name of a meta-argument
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: [provider, "*resource", data-source, action, state-store, identity]}
at:
  - Fields.connection
  - Fields.count
  - Fields.depends_on
  - Fields.for_each
  - Fields.lifecycle
  - Fields.provider
  - Fields.provisioner
# The Framework also applies the list to the blocks of a provider's configuration.
when: >-
  resource.group == "framework"
  ? resource.type != "provider" || self.?Nesting.orValue("") == "block"
  : key != "for_each" && !(resource.type in ["identity", "provider"])
  && (resource.group != "sdk" || object.HasCreate || object.HasRead)
perPlace: true
message: Terraform reserves the name ${key} here
help: Give the field another name.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Schema: map[string]*schema.Schema{
              "count": {Type: schema.TypeInt, Optional: true, ForceNew: true},
            },
          },
        }}
      }
    lines: [10]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Create: create, Read: read, Delete: remove,
            Schema: map[string]*schema.Schema{
              "replicas": {Type: schema.TypeInt, Optional: true, ForceNew: true},
            },
          },
        }}
      }
    lines: []
