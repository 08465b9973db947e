summary: An Elem override has a declared element to act on
severity: warning
effect: ineffective
match: {platform: provider}
at: ["Mapping.Overrides.**.Type", "Mapping.Overrides.**.NestedType"]
when: has(parent.Untyped)
perPlace: true
message: the collection declares no element, so ${key} is ignored here
help: Give the collection an Elem upstream, or set Type on the field itself.
examples:
  - file: schema.json
    new: |
      {"provider": {"resources": {"acme_app": {"tags": {"type": 6, "optional": true}}}},
       "resources": {"acme_app": {"tok": "acme:index/app:App", "fields": {
         "tags": {"element": {"typeomitempty": "acme:index:Tag"}}}}}}
    lines: [3]
  - file: schema.json
    new: |
      {"provider": {"resources": {"acme_app": {"tags": {"type": 6, "optional": true}}}},
       "resources": {"acme_app": {"tok": "acme:index/app:App", "fields": {
         "tags": {"name": "labels"}}}}}
    lines: []
