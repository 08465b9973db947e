"""The JSON that providers' builds leave behind is recognised by its content."""

import copy
import json
import random

import pytest

from changelint.model.values import leaves

TEXT = {"type": "string", "optional": True}
BLOCK = {"nesting_mode": "list", "max_items": 2, "block": {"attributes": {"port": TEXT}}}
APP = {"attributes": {"tier": TEXT, "arn": {"type": "string", "computed": True}}}
TERRAFORM = {
    "provider_schemas": {
        "example.com/acme": {
            "resource_schemas": {"acme_app": {"block": APP | {"block_types": {"rule": BLOCK}}}},
            "functions": {"f": {"return_type": "bool", "parameters": [{"name": "a", **TEXT}]}},
        }
    }
}
OBJECT = {
    "type": 6,
    "optional": True,
    "element": {"resource": {"user": {"type": 4, "required": True}}},
}
BRIDGE_INFO = {
    "provider": {"resources": {"acme_app": {"login": OBJECT}}},
    "resources": {
        "acme_app": {
            "tok": "acme:index/app:App",
            "fields": {"login": {"element": {"fields": {"user": {"name": "userName"}}}}},
        }
    },
}
TIER = {"type": "TypeString", "optional": True, "forceNew": True, "default": "basic"}
RELEASE = {"providerSchema": {"resources": {"acme_app": {"schema": {"tier": TIER}}}}}
PULUMI = {
    "name": "acme",
    "resources": {
        "acme:index/app:App": {
            "inputProperties": {
                "name": {"type": "string", "willReplaceOnChanges": True},
                "rule": {"$ref": "#types/acme:index/Rule:Rule"},
            },
            "properties": {"arn": {"type": "string"}},
            "required": ["arn"],
        },
        "acme:index/job:Job": {"inputProperties": {"name": {"type": "string"}}},
    },
    "functions": {"acme:index/getApp:getApp": {"outputs": {"properties": {}}}},
    "types": {
        "acme:index/Rule:Rule": {"properties": {"next": {"$ref": "#/types/acme:index/Rule:Rule"}}}
    },
}
METADATA = {
    "auto-aliasing": {"resources": {"acme_app": {"fields": {"rule": {"maxItemsOne": True}}}}}
}
DUMPS = [TERRAFORM, BRIDGE_INFO, RELEASE, PULUMI, METADATA]


def edited(dump, old, new):
    text = json.dumps(dump)
    assert old in text
    return json.loads(text.replace(old, new, 1))


def changes(project, dump, old, new):
    """Each finding as its rule and the text at its place."""
    project.commit({"dump.json": dump}).write({"dump.json": edited(dump, old, new)})
    lines = (project.root / "dump.json").read_text().split("\n")
    return [
        (each["rule"], lines[each["line"] - 1][each["column"] - 1 : each["end_column"] - 1])
        for each in project.report()["findings"]
    ]


@pytest.mark.parametrize("dump", DUMPS)
def test_a_sound_dump_is_read_and_clean(project, dump):
    report = project.write({"dump.json": dump}).report()
    assert report["summary"]["resources"] > 0
    assert report["findings"] == report["unchecked"] == []


@pytest.mark.parametrize(
    ("dump", "old", "new", "rule", "text"),
    [
        (TERRAFORM, '"max_items": 2', '"max_items": 1', "changes/bounds-narrowed", '"max_items"'),
        (TERRAFORM, '"optional"', '"required"', "changes/field-required", '"required"'),
        (BRIDGE_INFO, '"user": {"name"', '"usr": {"name"', "bridge/unknown-field", '"usr"'),
        (RELEASE, '"forceNew"', '"computed": true, "forceNew"',
         "sdk/computed-default", '"default"'),
        (METADATA, "true", "false", "changes/max-items-one-flipped", "false"),
        (PULUMI, '["arn"]', "[]", "changes/property-required", '"arn"'),
        (PULUMI, '"rule"', '"rules"', "changes/property-removed", '"inputProperties"'),
        (PULUMI, '"outputs": {"properties": {}}', '"returnType": {"type": "string"}',
         "changes/property-type-changed", '"acme:index/getApp:getApp"'),
        (PULUMI, 'job:Job": {', 'task:Task": {"aliases": [{"type": "acme:index/job:Job"}], ',
         "changes/token-changed", '"type"'),
    ],
)  # fmt: skip
def test_a_fault_is_found_at_its_key(project, dump, old, new, rule, text):
    assert (f"provider-{rule}", text) in changes(project, dump, old, new)


def test_deleting_a_dump_withdraws_nothing(project):
    project.commit({"dump.json": TERRAFORM}).write({"dump.json": None})
    assert project.findings() == []


def test_a_part_of_the_wrong_shape_is_named(project):
    found = changes(project, TERRAFORM, '"max_items": 2', '"max_items": "2"')
    assert found == [("core/syntax-error", '"2"')]


@pytest.mark.parametrize("seed", range(150))
def test_no_damage_to_a_dump_crashes_a_run(project, seed):
    rng = random.Random(seed)
    dump = DUMPS[seed % len(DUMPS)]
    path, _ = rng.choice(list(leaves(dump)))
    *steps, last = path[: rng.randint(1, len(path))]
    holder = damaged = json.loads(json.dumps(dump))
    for step in steps:
        holder = holder[step]
    holder[last] = copy.deepcopy(rng.choice([None, 7, "x", True, [], [{}], [[]], {}, {"a": []}]))
    project.write({"old/dump.json": dump, "new/dump.json": damaged})
    assert project.run("check", "new", "--old", "old").exit_code in (0, 1)
    for kind in ("terraform", "pulumi"):
        assert project.run("schema", "export", kind, "new/dump.json").exit_code in (0, 2)


def exported(project, kind, dump):
    result = project.write({"dump.json": dump}).run("schema", "export", kind, "dump.json")
    return json.loads(result.stdout)["types"]


def test_a_dump_that_cannot_show_replacement_leaves_it_unknown(project):
    fields = exported(project, "terraform", TERRAFORM)["acme_app"]["properties"]
    assert "depends" in fields["tier"]["immutable"]
    assert fields["arn"] == {"type": "string", "computed": True}
    fields = exported(project, "terraform", RELEASE)["acme_app"]["properties"]
    assert fields["tier"]["immutable"] == {"effect": "replaced"}


def test_a_pulumi_resource_without_marks_may_be_replaced_by_anything(project):
    types = exported(project, "pulumi", PULUMI)
    app, job = (types[token]["properties"] for token in PULUMI["resources"])
    assert app["name"]["immutable"] == {"effect": "replaced"}
    assert app["rule"] == {"$ref": "#/$defs/acme:index~1Rule:Rule"}
    assert app["arn"] == {"computed": True}
    assert "depends" in job["name"]["immutable"]
