summary: The data of a Secret that is marked immutable does not change
description: The server compares the data after it has merged stringData into it.
severity: error
effect: rejected
match: {platform: kubernetes, group: "", type: Secret}
at: [data.*, stringData.*]
changes: [added, removed, modified]
againstLive: true
when: >-
  oldObject.?immutable.orValue(false)
  && !(path[0] == "data" && key in oldWritten.?stringData.orValue({})
    && written.?stringData[?key] == oldWritten.?stringData[?key])
# A key that leaves stringData stays in the stored data.
require: >-
  key in secretData(object) ? secretData(object)[?key] == secretData(oldObject)[?key]
  : !(key in oldObject.?data.orValue({}))
message: >-
  ${field} is ${self != null && key in secretData(oldObject) ? "changed" : change.kind}, but the
  Secret is marked immutable: the update will be refused
help: Put the new data in a Secret with a new name.
examples:
  - file: secret.yaml
    old: &old |
      apiVersion: v1
      kind: Secret
      metadata: {name: db}
      immutable: true
      stringData: {user: alice}
    new: |
      apiVersion: v1
      kind: Secret
      metadata: {name: db}
      immutable: true
      stringData: {user: bob}
    lines: [5]
  - file: secret.yaml
    old: *old
    new: |
      apiVersion: v1
      kind: Secret
      metadata: {name: db}
      immutable: true
      data: {user: YWxpY2U=}
    lines: []
