summary: An update adds or drops at most one global index of a table
severity: error
effect: rejected
match: {platform: cloudformation, type: AWS::DynamoDB::Table}
at: GlobalSecondaryIndexes
changes: [added, removed, modified]
let:
  names: >-
    [oldSelf, self].map(side, (type(side) == list ? side : [])
    .filter(index, type(index) == map && type(index.?IndexName.orValue(0)) == string)
    .map(index, index.IndexName))
when: "!resource.replaced"
require: size((names[0] + names[1]).filter(name, !(name in names[0] && name in names[1]))) < 2
message: >-
  more than one global index is added or dropped, but DynamoDB takes one in each update: the
  update will be refused
help: Deploy one index at a time. A renamed index is one dropped and one added.
examples:
  - file: stack.yaml
    old: &old |
      Resources:
        Orders:
          Type: AWS::DynamoDB::Table
          Properties:
            GlobalSecondaryIndexes: [{IndexName: by-day}]
    new: |
      Resources:
        Orders:
          Type: AWS::DynamoDB::Table
          Properties:
            GlobalSecondaryIndexes: [{IndexName: by-week}]
    lines: [5]
  - file: stack.yaml
    old: *old
    new: |
      Resources:
        Orders:
          Type: AWS::DynamoDB::Table
          Properties:
            GlobalSecondaryIndexes: [{IndexName: by-week}, {IndexName: by-day}]
    lines: []
