summary: A block has a name that Terraform can use
severity: error
effect: invalid
match: {platform: provider, group: protocol}
at: "**.Fields.*"
when: known(self.Type) && has(self.Nesting)
require: key.matches("^[a-z0-9_]+$") || has(self.Deprecated)
perPlace: true
message: ${show(key)} is no valid block name
help: Use lower-case letters, digits and underscores.
examples:
  - file: schema.json
    new: |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"retry-policy": {"nesting_mode": "list", "block": {}}}
      }}}}}}
    lines: [2]
  - file: schema.json
    new: |
      {"provider_schemas": {"acme": {"resource_schemas": {"acme_app": {"block": {
        "block_types": {"retry_policy": {"nesting_mode": "list", "block": {}}}
      }}}}}}
    lines: []
