summary: The paths in ConflictsWith and its like lead to a field
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
each: fieldReference
let:
  why: >-
    {"missing": "there is no field " + show(fact.step),
    "index": "only the index 0 is allowed",
    "unbounded": fact.step + " is not a list with MaxItems 1",
    "empty": "that is no field"}[fact.problem]
require: fact.problem == ""
perPlace: true
message: ${fact.setting} names ${show(fact.text)}, but ${why}
help: Write the path from the top of the resource, with .0. after each block, as in rule.0.port.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "image": {Type: schema.TypeString, Optional: true, ConflictsWith: []string{"snapshot_id"}},
          "snapshot": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: [7]
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "image": {Type: schema.TypeString, Optional: true, ConflictsWith: []string{"snapshot"}},
          "snapshot": {Type: schema.TypeString, Optional: true},
        }}
      }
    lines: []
