summary: A config with several provider blocks names its provider
severity: error
effect: invalid
match: {platform: nebari}
let:
  blocks: >-
    ["local", "existing", "amazon_web_services", "google_cloud_platform", "azure"]
    .filter(name, name in object)
when: "!has(object.provider) && size(blocks) > 1"
message: Nebari cannot tell the provider, because there are blocks for ${blocks.join(" and ")}
help: Set `provider`, or remove the blocks that are not used.
examples:
  - file: nebari-config.yaml
    new: |
      project_name: orchard
      local: {}
      existing: {}
    lines: [1]
  - file: nebari-config.yaml
    new: |
      project_name: orchard
      provider: existing
      local: {}
      existing: {}
    lines: []
