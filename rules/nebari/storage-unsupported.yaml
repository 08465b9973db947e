summary: The storage type exists on the provider
severity: error
effect: invalid
match: {platform: nebari}
at: storage.type
when: self == "efs" && stored.provider != "aws" || self == "cephfs" && stored.provider == "local"
message: Nebari does not support the storage type ${self} on the provider ${stored.provider}
help: Use nfs, which every provider has.
examples:
  - file: nebari-config.yaml
    new: |
      project_name: orchard
      storage: {type: efs}
    lines: [2]
  - file: nebari-config.yaml
    new: |
      project_name: orchard
      amazon_web_services: {region: us-west-2, kubernetes_version: "1.30"}
      storage: {type: efs}
    lines: []
