"""What single services do with an update, beyond what their schemas say."""

import pytest

REFUSED, DOUBTED = "error core/immutable-changed", "warning core/immutable-changed"
REPLACED = "error core/replaced"
HASH, RANGE = "{AttributeName: a, KeyType: HASH}", "{AttributeName: b, KeyType: RANGE}"
INDEXES = "GlobalSecondaryIndexes: [{IndexName: a}, {IndexName: b}]"


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("EC2::Volume", "Size: 100", "Size: '50'", [REFUSED]),
        ("EC2::Volume", "Size: '50'", "Size: 100", []),
        ("EC2::Volume", "Size: big", "", []),
        ("EC2::Volume", "Size: 8", "Size: [1]", []),
        ("DynamoDB::Table", "", "GlobalSecondaryIndexes: [[], '', {}]", []),
        ("EC2::Volume", "", "Encrypted: 'false'", []),
        ("KMS::Key", "", "MultiRegion: 'false'", []),
        ("RDS::DBInstance", "AllocatedStorage: 100", "AllocatedStorage: 50", [DOUBTED]),
        ("Cognito::UserPool", "", "UsernameConfiguration: {CaseSensitive: false}", [REFUSED]),
        ("Cognito::UserPool", "", "UsernameConfiguration: {CaseSensitive: 'true'}", []),
        ("Cognito::UserPool", "Schema: [{Name: a}]", "Schema: [{Name: b}, {Name: a}]", []),
        ("Cognito::UserPool", "Schema: [{Name: a}, {Name: b}]", "Schema: [{Name: b}]", [DOUBTED]),
        ("DynamoDB::Table", "", "LocalSecondaryIndexes: [{IndexName: a}]", [DOUBTED]),
        ("DynamoDB::Table", f"KeySchema: [{HASH}]", f"KeySchema: [{HASH}, {RANGE}]", [REPLACED]),
        ("DynamoDB::Table", f"KeySchema: [{RANGE}, {HASH}]", f"KeySchema: [{HASH}, {RANGE}]", []),
        ("DynamoDB::Table", "", INDEXES, ["error cloudformation/one-index-at-a-time"]),
        ("DynamoDB::Table", "TableName: a", f"TableName: b, {INDEXES}", ["error core/replaced"]),
        ("DynamoDB::Table", INDEXES, "GlobalSecondaryIndexes: !If [C, [], !Ref X]", []),
        (
            "ElasticLoadBalancingV2::TargetGroup",
            "Name: web, Port: 80",
            "Name: web, Port: 81",
            ["warning cloudformation/name-in-use", "error core/replaced"],
        ),
    ],
)
def test_what_a_service_refuses_beyond_its_schema(update, kind, old, new, expected):
    def template(properties):
        return f"Resources:\n  A: {{Type: 'AWS::{kind}', Properties: {{{properties}}}}}\n"

    findings = update(template(old), template(new))
    assert ["{severity} {rule}".format(**finding) for finding in findings] == expected
