summary: An identity field has no setting about configuration
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: identity}
at:
  - Fields.*.ForceNew
  - Fields.*.Required
  - Fields.*.Optional
  - Fields.*.WriteOnly
  - Fields.*.Computed
  - Fields.*.Sensitive
  - Fields.*.DiffSuppressOnRefresh
  - Fields.*.Deprecated
  - Fields.*.RequiredWith
  - Fields.*.ComputedWhen
  - Fields.*.AtLeastOneOf
  - Fields.*.ConflictsWith
  - Fields.*.ExactlyOneOf
  - Fields.*.HasDefault
  - Fields.*.DefaultFunc
  - Fields.*.DiffSuppressFunc
  - Fields.*.InputDefault
  - Fields.*.MaxItems
  - Fields.*.MinItems
  - Fields.*.StateFunc
  - Fields.*.ValidateFunc
  - Fields.*.ValidateDiagFunc
when: self != false
perPlace: true
message: an identity field cannot have ${key.replace("Has", "")}
help: Keep only its type, its description and one of the import flags.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            Identity: &schema.ResourceIdentity{SchemaFunc: func() map[string]*schema.Schema {
              return map[string]*schema.Schema{
                "name": {Type: schema.TypeString, RequiredForImport: true, ForceNew: true},
              }
            }},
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
            Identity: &schema.ResourceIdentity{SchemaFunc: func() map[string]*schema.Schema {
              return map[string]*schema.Schema{
                "name": {Type: schema.TypeString, RequiredForImport: true},
              }
            }},
          },
        }}
      }
    lines: []
