summary: ignoreChanges and replaceOnChanges are lists under a resource's options
severity: warning
effect: ineffective
match: {platform: pulumi}
each: unreadOption
message: "${fact.key} does nothing as it is written here"
help: "Write it as a list under the resource's options: `options: {${fact.option}: [PATH]}`."
examples:
  - file: Pulumi.yaml
    new: |
      resources:
        a: {type: acme:Pool, ignoreChanges: [size]}
        b: {type: acme:Pool, options: {ignore_changes: [size]}}
        c: {type: acme:Pool, options: {replaceOnChanges: size}}
    lines: [2, 3, 4]
  - file: Pulumi.yaml
    new: |
      resources:
        a: {type: acme:Pool, options: {ignoreChanges: [size]}}
        b: {type: acme:Pool, options: {IgnoreChanges: [size]}}
    lines: []
