summary: An immutable map is left out, not written empty
description: >-
  The server stores an empty map as none, then takes the same empty map in the next apply for a
  change.
severity: error
effect: rejected
match: {platform: kubernetes, group: ["", storage.k8s.io], type: [ConfigMap, Secret, StorageClass]}
keyword: emptyDiffers
when: key == "parameters" || has(object.immutable) && object.immutable == true
# The server fills a Secret's data from stringData.
require: self != {} || has(object.stringData) || has(oldObject.stringData)
doubt: >-
  oldObject != null && oldObject != object
  && (key == "parameters" || oldObject.?immutable.orValue(false) == true)
  ? "" : "whether the object exists already and is applied server-side"
message: ${key} is an empty map, which the server takes for a change of an immutable field
help: Leave ${key} out.
fix: {title: Remove the empty map, remove: true, safe: true}
examples:
  - file: class.yaml
    old: &old |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: fast}
      provisioner: csi.example.com
    new: &new |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: fast}
      provisioner: csi.example.com
      parameters: {}
    lines: [5]
  - {file: class.yaml, old: *new, new: *old, lines: []}
