summary: No input becomes required, and no output optional
severity: error
effect: breaking
match: {platform: provider, group: pulumi, type: [resource, function, type]}
at: "*.*.Required"
changes: [added, modified]
when: >-
  oldObject == null ? false
  : self ? path[0] == "Inputs" || (path[0] == "Properties" && oldObject.Input)
  : oldSelf != null && (path[0] == "Outputs" || (path[0] == "Properties" && oldObject.Output))
perPlace: true
message: >-
  ${fieldName} ${self ? "is now required, which breaks programs that leave it out" : "may now be
  missing, which breaks programs that read it"}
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
            "size": {"type": "integer"}
          },
          "requiredInputs": ["size"]
        }}
      }
    lines: [4]
  - file: schema.json
    old: *old
    new: |
      {"name": "acme", "meta": {"moduleFormat": "(.*)"},
        "resources": {"acme:index/app:App": {
          "inputProperties": {
            "size": {"type": "integer"}, "tier": {"type": "string"}
          }
        }}
      }
    lines: []
