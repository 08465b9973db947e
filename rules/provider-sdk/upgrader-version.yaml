summary: State upgraders lead up to SchemaVersion
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [resource, data-source]}
at: StateUpgraders[*].Version
when: >-
  self >= object.SchemaVersion
  || (has(parent.Last) && self >= 0 && self < object.SchemaVersion - 1)
blame: [., ^^^.SchemaVersion]
perPlace: true
message: >-
  the upgrader from version ${self} is ${self >= object.SchemaVersion ? "not below" :
  "the last, and does not reach"} SchemaVersion
help: Give each version below SchemaVersion one upgrader, in order.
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
            SchemaVersion: 2,
            StateUpgraders: []schema.StateUpgrader{
              {Version: 0, Type: cty.EmptyObject, Upgrade: upgrade},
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
