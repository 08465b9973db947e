summary: A file can be parsed
description: |
  This covers a file that was named, has a schema, or was a resource or looks like one. A repeated
  key counts, because parsers disagree on which value wins.
severity: error
effect: invalid
match: {platform: changelint, type: syntax-error}
message: ${self.message}
help: Nothing else in the file is checked until this is fixed.
examples:
  - file: config.yaml
    schema: "type: object"
    new: |
      name: a
      name: b
    lines: [2]
  - file: config.yaml
    schema: "type: object"
    new: |
      name: a
    lines: []
