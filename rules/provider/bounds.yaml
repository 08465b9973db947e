summary: The bounds of a block can be met
severity: error
effect: invalid
match: {platform: provider, group: [sdk, framework, protocol]}
at: ["**.Fields.*.MinItems", "**.Fields.*.MaxItems"]
when: >-
  parent.?Nesting.orValue("") == "block" && !has(parent.Members)
  && (key == "MinItems" || !has(parent.MinItems))
require: >-
  cel.bind(least, parent.?MinItems.orValue(0), cel.bind(most, parent.?MaxItems.orValue(0),
  parent.Type in ["list", "set"]
  ? least >= 0 && most >= 0 && (most == 0 || least <= most)
  : parent.Type == "object" && !has(parent.Group) && least <= 1 && most == 1))
lenient: resource.group != "protocol"
blame: [^.MinItems, ^.MaxItems]
perPlace: true
message: >-
  this block can never have between ${parent.?MinItems.orValue(0)} and
  ${parent.?MaxItems.orValue(0)} items
help: >-
  Bounds are not negative and the minimum does not exceed the maximum. A single block has none or
  1 and 1; a group or a map has none.
examples:
  - file: schema.json
    new: |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"rule": {"nesting_mode": "list", "block": {},
          "min_items": 2, "max_items": 1}}
      }}}}}}
    lines: [3]
  - file: schema.json
    new: |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"rule": {"nesting_mode": "list", "block": {},
          "min_items": 1, "max_items": 2}}
      }}}}}}
    lines: []
