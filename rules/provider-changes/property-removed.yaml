summary: No property or enum value of a Pulumi package is removed
severity: error
effect: breaking
match: {platform: provider, group: pulumi, type: [resource, function, type]}
at: ["Inputs.*", "Outputs.*", "Properties.*", "Values.*"]
changes: [removed]
when: parent != null
require: >-
  path[0] == "Outputs" && has(oldObject.Inputs) && key in oldObject.Inputs && !(key in
  object.Inputs)
perPlace: true
message: ${key} is removed from ${resource.name}, which breaks programs that use it
help: Keep it working, or make the change in a major version.
examples:
  - file: schema.json
    old: &old |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "rule": {"type": "string"}
          }
        }}
      }
    new: |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "rules": {"type": "array", "items": {"type": "string"}}
          }
        }}
      }
    lines: [3]
  - file: schema.json
    old: *old
    new: |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "rule": {"type": "string"}, "tier": {"type": "string"}
          }
        }}
      }
    lines: []
