summary: A value that only the platform sets is not written
severity: error
effect: invalid
keyword: computed
when: schema.computed == true
message: ${field} is set by the platform, and cannot be written
help: Remove it.
fix: {title: "Remove ${field}", remove: true}
examples:
  - file: config.yaml
    schema: &schema "properties: {id: {computed: true}, ip: {computed: optional}}"
    new: |
      name: a
      id: 7
    lines: [2]
  - file: config.yaml
    schema: *schema
    new: |
      ip: 10.0.0.7
    lines: []
