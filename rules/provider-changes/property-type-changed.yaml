summary: No property or function of a Pulumi package changes its type
severity: error
effect: breaking
match: {platform: provider, group: pulumi, type: [resource, function, type]}
at: ["*.*.Type", Signature]
changes: [modified]
perPlace: true
message: >-
  the type of ${fieldName} changes from ${oldSelf} to ${self}, which breaks programs that use it
help: Keep it working, or make the change in a major version.
examples:
  - file: schema.json
    old: &old |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "size": {"type": "integer"}
          }
        }}
      }
    new: |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "size": {"type": "string"}
          }
        }}
      }
    lines: [4]
  - file: schema.json
    old: *old
    new: |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "size": {"type": "integer", "description": "How many."}
          }
        }}
      }
    lines: []
