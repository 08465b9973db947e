summary: A resource is not removed on the strength of its final snapshot
description: Snapshot is the default policy of RDS clusters, and of instances outside one.
severity: error
effect: deleted
match: {platform: cloudformation}
changes: [removed]
when: resource.deletionPolicy == "Snapshot" && !lifecycle.retained
supersedes: [core/data-removed, core/removed]
message: ${resource.address} will be deleted, and only a snapshot of its data kept
help: >-
  Restore it, or first deploy it with `DeletionPolicy: Retain`. If this is meant, say so in a commit
  trailer: `Changelint-Allow: cloudformation/removed-with-snapshot ${resource.address} -- reason`.
examples:
  - file: stack.yaml
    old: |
      Resources:
        Jobs: {Type: AWS::SNS::Topic}
        Orders: {Type: AWS::RDS::DBCluster}
    new: &new |
      Resources:
        Jobs: {Type: AWS::SNS::Topic}
    lines: [3]
  - file: stack.yaml
    old: |
      Resources:
        Jobs: {Type: AWS::SNS::Topic}
        Orders: {Type: AWS::RDS::DBCluster, DeletionPolicy: Retain}
    new: *new
    lines: []
