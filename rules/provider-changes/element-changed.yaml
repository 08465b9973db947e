summary: A collection keeps its kind of element
severity: error
effect: breaking
match: {platform: provider, group: [sdk, framework, protocol]}
at: "**.Fields.*.Elem"
changes: [added, removed]
let:
  element: 'self != null ? self.Type : oldSelf.Type'
  # On the side that has no Elem. A map that declares nothing holds strings.
  implied: >-
    has(parent.Nesting) || has(oldParent.Nesting) ? "object"
    : parent.Type == "map" && !has(parent.CustomType) && !has(oldParent.CustomType) ? "string"
    : element
when: parent != null && oldParent != null && parent.Type == oldParent.Type
require: element == implied
blame: [.]
perPlace: true
message: >-
  the elements of ${fieldName} change from ${self != null ? implied + " to " + element :
  element + " to " + implied}, which breaks configurations and state
help: Add a field of the new type and deprecate this one, or make the change in a major version.
examples:
  - file: provider.go
    old: &old |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "limits": {Type: schema.TypeMap, Optional: true},
        }}
      }
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "limits": {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeInt}},
        }}
      }
    lines: [7]
  - file: provider.go
    old: *old
    new: |
      package acme

      import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

      func Provider() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{
          "limits": {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
        }}
      }
    lines: []
