summary: A volume does not get smaller
description: Nebari accepts the config, but Kubernetes cannot shrink the claim behind it.
severity: warning
effect: rejected
match: {platform: nebari}
at: [storage.conda_store, storage.shared_filesystem, conda_store.object_storage]
changes: [modified]
when: >-
  type(self) == string && type(oldSelf) == string
  && (key != "shared_filesystem" || object.storage.type != "efs")
require: "!isLessQuantity(self, oldSelf)"
message: ${change.summary}, but a volume cannot shrink, so the deployment fails or recreates it empty
help: Keep the old size.
fix: {title: Restore the old size, set: oldSelf}
examples:
  - file: nebari-config.yaml
    old: &old |
      project_name: orchard
    new: |
      project_name: orchard
      storage: {conda_store: 50Gi}
    lines: [2]
  - file: nebari-config.yaml
    old: *old
    new: |
      project_name: orchard
      storage: {conda_store: 1Ti}
    lines: []
