summary: The fields in ConflictsWith and its like can be left out
severity: error
effect: invalid
match: {platform: provider, group: sdk, type: [provider, resource, data-source]}
each: fieldReference
let:
  why: >-
    fact.self && fact.setting == "ConflictsWith" ? "is this field itself"
    : fact.target.?Required.orValue(false) ? "is Required"
    : has(fact.target.ComputedWhen) ? "has ComputedWhen"
    : ""
require: why == ""
perPlace: true
message: ${fact.setting} names ${show(fact.text)}, which ${why}
help: Take it off the list, or make that field plainly Optional.
examples:
  - file: provider.go
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "image": {Type: schema.TypeString, Optional: true, ConflictsWith: []string{"snapshot"}},
          "snapshot": {Type: schema.TypeString, Required: true},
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
