summary: A resource meets its schema
severity: error
effect: invalid
each: violation
message: ${fact.message}
examples:
  - file: config.yaml
    schema: &schema "properties: {version: {type: string}}"
    new: |
      version: 1.10
    lines: [1]
    message: quote this value
  - file: config.yaml
    schema: *schema
    new: |
      version: "1.10"
    lines: []
