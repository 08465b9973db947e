summary: A field is either an attribute or a block, and has one type
severity: error
effect: invalid
match: {platform: provider, group: [framework, protocol]}
at: ["**.Fields.*.AlsoAttribute", "**.Fields.*.AlsoTyped"]
perPlace: true
message: >-
  ${fieldName} is declared ${key == "AlsoTyped" ? "with both a type and a nested type" : "as both
  an attribute and a block"}
help: Keep one of the two.
examples:
  - file: schema.json
    new: |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "attributes": {"tier": {"type": "string", "optional": true}},
        "block_types": {"tier": {"nesting_mode": "list", "block": {}}}
      }}}}}}
    lines: [3]
  - file: schema.json
    new: |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "attributes": {"tier": {"type": "string", "optional": true}},
        "block_types": {"rule": {"nesting_mode": "list", "block": {}}}
      }}}}}}
    lines: []
