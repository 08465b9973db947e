summary: A cluster does not go back to an older minor version of Kubernetes
description: Nebari accepts any version that the cloud offers, whichever the cluster has.
severity: warning
effect: rejected
match: {platform: nebari}
at:
  - amazon_web_services.kubernetes_version
  - google_cloud_platform.kubernetes_version
  - azure.kubernetes_version
changes: [modified]
when: "[self, oldSelf].all(v, type(v) == string && v.matches('^1[.][0-9]{2}([.]|$)'))"
require: self.split(".")[1] >= oldSelf.split(".")[1]
message: ${change.summary}, but the cloud is likely to refuse a downgrade
help: Keep the version, or deploy a new cluster and move the data.
fix: {title: Restore the old version, set: oldSelf}
examples:
  - file: nebari-config.yaml
    old: &old |
      project_name: orchard
      amazon_web_services: {region: us-west-2, kubernetes_version: "1.30"}
    new: |
      project_name: orchard
      amazon_web_services: {region: us-west-2, kubernetes_version: "1.29"}
    lines: [2]
  - file: nebari-config.yaml
    old: *old
    new: |
      project_name: orchard
      amazon_web_services: {region: us-west-2, kubernetes_version: "1.31"}
    lines: []
