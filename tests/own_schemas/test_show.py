"""`changelint schema show`."""

import json

import pytest


def fields(project, *arguments):
    result = project.run("schema", "show", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)[0]["fields"]


@pytest.mark.parametrize(
    ("name", "immutable", "computed"),
    [
        ("Deployment", "spec.selector", None),
        ("apps/v1/StatefulSet", "spec", None),
        ("aws_vpc", "cidr_block", "arn"),
        ("aws::sqs::queue", "QueueName", "Arn"),
        ("nebari", "amazon_web_services.region", None),
    ],
)
def test_every_platform(project, name, immutable, computed):
    found = fields(project, name)
    assert any(path.startswith(immutable) for path in found["immutable"])
    assert computed is None or found["computed"][computed] is True


def test_a_recursive_schema_under_an_overlay(project):
    node = {
        "properties": {
            "id": {"computed": True},
            "note": {"type": "string"},
            "children": {"items": {"$ref": "#"}},
            "disks": {"additionalProperties": {"properties": {"size": {"immutable": True}}}},
        }
    }
    overlay = "{match: {platform: plain}, fields: {note: {ignore: true}}}"
    project.write({"s.json": node, "o.yaml": overlay, "changelint.yaml": "overlays: [o.yaml]"})
    found = fields(project, "s.json", "--all")
    assert [list(found[section]) for section in ("immutable", "computed", "ignored")] == [
        ["disks.*.size"],
        ["id"],
        ["note"],
    ]
    assert "children[*]" in found["other"]


def test_a_misspelt_type(project):
    result = project.run("schema", "show", "Deploymnt")
    assert (result.exit_code, "did you mean Deployment?" in result.stderr) == (2, True)
