summary: A protected resource is not removed or renamed
severity: error
effect: rejected
match: {platform: pulumi}
changes: [removed]
when: resource.protect
supersedes: [core/removed, core/data-removed]
message: "${resource.address} is no longer declared, but it is protected: the update will be refused"
help: "Deploy it with `protect: false` first. For a rename, list the old name under `aliases`."
examples:
  - file: Pulumi.yaml
    old: &old |
      resources:
        db: {type: acme:Database, options: {protect: true}}
    new: |
      resources:
        orders: {type: acme:Database}
    lines: [2]
  - file: Pulumi.yaml
    old: *old
    new: |
      resources:
        orders: {type: acme:Database, options: {aliases: [{name: db}]}}
    lines: []
