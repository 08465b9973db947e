summary: A resource with a policy that keeps data is not replaced
description: |
  UpdateReplacePolicy decides what happens to the old resource in a replacement. DeletionPolicy has
  no say in it. Either way, the stack goes on with a new, empty resource.
severity: error
effect: replaced
match: {platform: cloudformation}
keyword: immutable
changes: [added, removed, modified]
when: >-
  schema.immutable.effect == "replaced" && !lifecycle.disposable
  && (resource.updateReplacePolicy != "Delete" || resource.retained)
supersedes: [core/replaced]
message: >-
  ${change.summary}: a new resource will be created, and the old one
  ${resource.updateReplacePolicy == "Retain" ? "is kept outside the stack"
  : resource.updateReplacePolicy == "Snapshot" ? "deleted after a snapshot"
  : "deleted, because DeletionPolicy does not cover a replacement"}
help: >-
  Restore the old value${resource.updateReplacePolicy == "Delete"
  ? ", or keep the old resource with `UpdateReplacePolicy: Retain`" : ", or plan to move the data"}.
fix: {title: Restore the old value, set: change.old}
examples:
  - file: stack.yaml
    old: &old |
      Resources:
        Assets:
          Type: AWS::S3::Bucket
          DeletionPolicy: Retain
          Properties: {BucketName: assets}
    new: |
      Resources:
        Assets:
          Type: AWS::S3::Bucket
          DeletionPolicy: Retain
          Properties: {BucketName: media}
    lines: [5]
    message: DeletionPolicy does not cover a replacement
  - {file: stack.yaml, old: *old, new: *old, lines: []}
