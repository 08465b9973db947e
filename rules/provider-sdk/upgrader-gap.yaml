summary: State upgraders skip no version
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [resource, data-source]}
at: StateUpgraders[*].Version
when: has(parent.Previous) && parent.Previous >= 0 && self > parent.Previous + 1
perPlace: true
message: no upgrader starts from version ${parent.Previous + 1}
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
            SchemaVersion: 3,
            StateUpgraders: []schema.StateUpgrader{
              {Version: 0, Type: cty.EmptyObject, Upgrade: upgrade},
              {Version: 2, Type: cty.EmptyObject, Upgrade: upgrade},
            },
          },
        }}
      }
    lines: [14]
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
              {Version: 1, Type: cty.EmptyObject, Upgrade: upgrade},
            },
          },
        }}
      }
    lines: []
