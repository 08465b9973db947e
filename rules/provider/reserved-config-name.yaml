summary: No field of the provider's configuration is called alias or version
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol], type: provider}
at: [Fields.alias, Fields.version]
perPlace: true
message: Terraform reserves the name ${key} in a provider block
help: Give the field another name, such as api_${key}.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "version": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "api_version": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: []
