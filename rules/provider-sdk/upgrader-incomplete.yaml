summary: A state upgrader has an object type and a function
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [resource, data-source]}
at: ["StateUpgraders[*].Type", "StateUpgraders[*].Upgrade"]
require: self
perPlace: true
message: >-
  this state upgrader has ${key == "Type" ? "no object type" : "no Upgrade function"}
help: Set Type to the old schema's CoreConfigSchema().ImpliedType(), and set Upgrade.
examples:
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/go-cty/cty"
        "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
      )

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            SchemaVersion: 1,
            StateUpgraders: []schema.StateUpgrader{
              {Version: 0, Type: cty.String, Upgrade: upgrade},
            },
          },
        }}
      }
    lines: [13]
  - file: provider.go
    new: |
      package acme

      import (
        "github.com/hashicorp/go-cty/cty"
        "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
      )

      func Provider() *schema.Provider {
        return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
          "acme_app": {
            SchemaVersion: 1,
            StateUpgraders: []schema.StateUpgrader{
              {Version: 0, Type: cty.EmptyObject, Upgrade: upgrade},
            },
          },
        }}
      }
    lines: []
