"""Pulumi YAML programs and exported stacks, through the command."""

import json
import random

import pytest

from changelint.platforms.pulumi.paths import parse, spell

TEXT = {"type": "string"}
FIXED = {"type": "string", "willReplaceOnChanges": True}
PACKAGE = {
    "name": "acme",
    "version": "1.0.0",
    "resources": {
        "acme:compute/pool:Pool": {
            "inputProperties": {
                "name": FIXED,
                "networkId": FIXED,
                "tags": {"type": "object", "additionalProperties": TEXT},
                "scalingConfig": {"$ref": "#/types/acme:compute/Scaling:Scaling"},
                "disks": {"type": "array", "items": {"$ref": "#/types/acme:compute/Disk:Disk"}},
            },
            "properties": {"arn": TEXT},
        },
    },
    "types": {
        "acme:compute/Scaling:Scaling": {"type": "object", "properties": {"desiredSize": TEXT}},
        "acme:compute/Disk:Disk": {"type": "object", "properties": {"sizeGb": TEXT}},
    },
}


def program(*resources, **sections):
    declared = {name: {"type": "acme:compute:Pool", **body} for name, body in resources}
    return json.dumps({"name": "shop", "runtime": "yaml", "resources": declared, **sections})


@pytest.fixture
def check(project):
    def findings(new, old=None, files=None):
        project.write({"acme.json": PACKAGE, "new/Pulumi.yaml": new, "old/Pulumi.yaml": old or new})
        project.write(files or {})
        return project.report("new", "--old", "old", "--schema", "acme.json")["findings"]

    return findings


def brief(findings):
    return sorted("{resource} {severity} {rule}".format(**one) for one in findings)


@pytest.mark.parametrize(
    "path",
    [
        *("*", "name", "tags", "tags.Name_tag", 'tags["a.b/c"]', '["tags"].*', "disks[0].sizeGb"),
        *("disks[*].sizeGb", "disks.*.sizeGb", 'disks["*"]', "scalingConfig.*", "*.desiredSize"),
    ],
)
def test_a_right_path_passes(check, path):
    assert check(program(("a", {"options": {"ignoreChanges": [path]}}))) == []


@pytest.mark.parametrize("option", ["ignoreChanges", "replaceOnChanges"])
@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("scaling_config.desired_size", "scalingConfig.desiredSize"),
        ("scalingConfig[0].desiredSize", "scalingConfig.desiredSize"),
        ("scaling_config.0.desired_size", "scalingConfig.desiredSize"),
        ("scalingConfig[*].desiredSize", "scalingConfig.desiredSize"),
        ("disks.0.sizeGb", "disks[0].sizeGb"),
        ("disk.size_gb", "disks[*].sizeGb"),
        ("tags.example.com/team", 'tags["example.com/team"]'),
        ("tags['a']", "tags.a"),
        ("name.", "name"),
        ("arn", None),
        ('tags["a', None),
        ("nothing", None),
    ],
)
def test_a_wrong_path_is_mended(check, option, path, meant):
    [finding] = check(program(("a", {"options": {option: [path]}})))
    assert (finding["rule"], finding["effect"]) == ("pulumi/ineffective-path", "ineffective")
    assert finding["help"] == (f"Write {meant}." if meant else "Correct the path, or remove it.")


def test_a_spelt_path_parses_to_itself():
    chance = random.Random(3)
    steps = [0, 12, "a", "B_1", "0", "*", "a.b", 'say "hi"', "x[0]", "é/-"]
    for _ in range(300):
        path = tuple(chance.choices(steps, k=chance.randint(1, 4)))
        assert parse(spell(path)) == path


def pools(name, use, **options):
    first = {"properties": {"name": name}, "options": options}
    return program(("last", {"properties": {"networkId": use}}), ("first", first))


@pytest.mark.parametrize("use", ["${first.id}", "x-${first.arn}", "${first.name}"])
def test_replacement_cascades(check, use):
    findings = check(pools("b", use), pools("a", use))
    assert brief(findings) == ["first error core/replaced", "last error core/replaced"]


@pytest.mark.parametrize("use", ["${first.id}", "${first.name}"])
def test_an_ignored_change_replaces_nothing(check, use):
    assert check(pools("b", use, ignoreChanges=["name"]), pools("a", use)) == []


def test_variables_and_settings_are_followed(check):
    pool = ("a", {"properties": {"name": "${prefix}-pool"}})
    old = program(("a", {"properties": {"name": "dev-pool"}}))
    new = program(pool, variables={"prefix": "${env}"}, config={"env": {"default": "dev"}})
    assert check(new, old) == []
    stacks = {f"new/Pulumi.{env}.yaml": f"config: {{'shop:env': {env}}}" for env in ("dev", "prod")}
    [finding] = check(new, old, stacks)
    assert finding["message"].endswith("That depends on the setting env.")


def test_a_secret_is_not_printed(check):
    old, new = (pools({"fn::secret": f"hunter-{n}"}, "x") for n in (1, 2))
    findings = check(new, old)
    assert (len(findings), "hunter" in json.dumps(findings)) == (1, False)


def test_a_rename_needs_an_alias(check):
    old = program(("a", {"type": "acme:compute/pool:Pool"}))
    assert brief(check(program(("b", {})), old)) == ["a warning core/removed"]
    assert check(program(("b", {"name": "a"})), old) == []
    urn = "urn:pulumi:dev::shop::acme:compute/pool:Pool::a"
    assert check(program(("b", {"options": {"aliases": [urn]}})), old) == []


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("core/v1:ConfigMap", {"data": {"a": "1"}}, {"data": {"a": "2"}}, "disposable-replaced"),
        ("core/v1:Secret", {"stringData": {"a": "1"}}, {"stringData": {}}, "disposable-replaced"),
        ("core/v1:Namespace", {"metadata": {"name": "a"}}, {"metadata": {"name": "b"}}, "replaced"),
        ("apps/v1:StatefulSet", {"spec": {"serviceName": "a"}}, {"spec": {}}, "replaced"),
        ("node.k8s.io/v1:RuntimeClass", {"handler": "a"}, {"handler": "b"}, "immutable-changed"),
    ],
)
def test_kubernetes_objects_follow_the_providers_table(check, kind, old, new, expected):
    old, new = (program(("a", {"type": f"kubernetes:{kind}", "properties": p})) for p in (old, new))
    assert [one["rule"] for one in check(new, old)] == [f"core/{expected}"]


def test_a_mutable_config_map_is_not_replaced(check):
    old, new = (
        program(
            ("a", {"type": "kubernetes:core/v1:ConfigMap", "properties": {"data": {"a": value}}}),
            config={"kubernetes:enableConfigMapMutable": {"value": "true"}},
        )
        for value in "12"
    )
    assert check(new, old) == []


def test_an_exported_stack(project):
    urn = "urn:pulumi:dev::shop::acme:compute/pool:Pool::a"
    resource = {
        "urn": urn,
        "custom": True,
        "type": "acme:compute/pool:Pool",
        "inputs": {"__defaults": [], "name": "a"},
        "ignoreChanges": ["name", "scaling_config"],
    }
    state = {"version": 3, "deployment": {"manifest": {}, "resources": [resource]}}
    project.write({"acme.json": PACKAGE, "stack.json": state})
    [finding] = project.report("stack.json", "--schema", "acme.json")["findings"]
    assert (finding["resource"], finding["line"], finding["column"]) == (urn, 16, 11)


def test_malformed_programs_never_crash(check):
    chance = random.Random(8)
    keys = ["name", "tags", "ignoreChanges", "replaceOnChanges", "aliases", "provider", "metadata"]
    keys += ["fn::join", "fn::select", "fn::secret", "default", "a", "v"]
    scalars = ["${a}", "${a.name}", "${v[0]}", "${", "$$", "*", "name[0]", "", 0, True, None]

    def junk(depth=3):
        kind = chance.randrange(4) if depth else 0
        if kind == 0:
            return chance.choice(scalars)
        if kind == 1:
            return [junk(depth - 1) for _ in range(chance.randrange(3))]
        return {chance.choice(keys): junk(depth - 1) for _ in range(chance.randint(1, 3))}

    def text():
        kinds = ["acme:compute:Pool", "kubernetes:core/v1:ConfigMap", "x"]
        bodies = (
            {"type": chance.choice(kinds), "properties": junk(), "options": junk()} for _ in "abc"
        )
        return program(*zip("abc", bodies, strict=True), variables=junk(), config=junk())

    for _ in range(60):
        same = text()
        assert not [one for one in check(same + " ", same) if one["effect"] == "replaced"]
        check(text(), same)


def test_a_change_to_a_stack_file_alone_is_listed(project):
    text = (
        "name: shop\nresources:\n  pool: {type: 'acme:compute:Pool', properties: {name: '${n}'}}\n"
    )
    project.commit({"acme.json": PACKAGE, "Pulumi.yaml": text, "Pulumi.dev.yaml": "config: {}"})
    assert project.report("--schema=acme.json")["unchecked"] == []
    report = project.write({"Pulumi.dev.yaml": "config: {'shop:n': b}"}).report(
        "--schema=acme.json"
    )
    assert [note["file"] for note in report["unchecked"]] == ["Pulumi.dev.yaml"]


@pytest.mark.parametrize("form", ['["{0}", "{0}", "{0}"]', '"{0}{0}{0}"'])
def test_references_that_multiply_are_refused(project, form):
    variables = "".join(f"  v{n}: {form.format(f'${{v{n + 1}}}')}\n" for n in range(40))
    resources = "resources:\n  a: {type: acme:Pool, properties: {size: '${v0}'}}\n"
    project.write({"Pulumi.yaml": f"variables:\n{variables}  v40: a\n{resources}"})
    result = project.run("check")
    assert result.exit_code == 2
    assert "limit of 32,000,000 characters" in result.output
