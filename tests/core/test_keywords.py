import pytest

LOCKED = {"immutable": True}
DISK = {"properties": {"id": {}, "kind": LOCKED}}
ERROR = "error core/immutable-changed"
WARNING = "warning core/immutable-changed"


def changed(project, schema, old, new, *more):
    project.write({"schema.json": schema, "old/c.yaml": old, "new/c.yaml": new})
    found = project.findings("new", "--old=old", "--schema=schema.json", *more)
    return [finding.removeprefix("new/c.yaml:") for finding in found]


def branch(kind, name):
    return {"properties": {"kind": {"const": kind}, "name": name}, "required": ["kind"]}


@pytest.mark.parametrize(
    ("field", "old", "new", "expected"),
    [
        (LOCKED, "1", "1.0", None),
        (LOCKED, "1", "true", f"2:4 {ERROR}"),
        (LOCKED, "{a: null}", "{}", None),
        (LOCKED, "{a: 1, b: 1}", "{a: 1, b: 2}", f"2:14 {ERROR}"),
        (LOCKED, "{a: {b: 1}}", "{a: {}}", f"2:5 {ERROR}"),
        (LOCKED, "[a, b]", "[b, a]", f"2:5 {ERROR}"),
        (LOCKED, "[a, b]", "[b]", f"2:1 {ERROR}"),
        (LOCKED, None, "a", f"2:4 {ERROR}"),
        (LOCKED, "a", None, f"1:1 {ERROR}"),
        (LOCKED | {"unordered": True}, "[a, b, a]", "[a, a, b]", None),
        (LOCKED | {"default": "a"}, None, "a", None),
        (LOCKED | {"default": "a"}, None, "null", f"1:1 {ERROR}"),
        (LOCKED | {"defaultFrom": "parent.x + 1"}, None, "2", None),
        (LOCKED | {"canonical": "self.lowerAscii()"}, "EU", "eu", None),
        (LOCKED | {"omitEmpty": True}, None, "[]", None),
        (LOCKED | {"ignore": True}, "a", "b", None),
        (LOCKED | {"computed": "optional"}, "a", None, None),
        (LOCKED | {"computed": "optional"}, None, "a", f"2:4 {WARNING}"),
        (LOCKED | {"properties": {"a": {"mutable": True}}}, "{a: 1}", "{a: 2}", None),
        (LOCKED | {"properties": {"a": {"ignore": True}}}, "{a: 1}", "{}", None),
        ({"immutable": {"once": True}}, None, "a", None),
        ({"immutable": {"once": True}}, "a", None, f"1:1 {ERROR}"),
        ({"immutable": {"when": "self < oldSelf"}}, "1", "2", None),
        ({"immutable": {"when": "self < oldSelf"}}, "2", "1", f"2:4 {ERROR}"),
        ({"immutable": {"depends": "the weather"}}, "1", "2", f"2:4 {WARNING}"),
        ({"immutable": {"effect": "replaced"}}, "1", "2", "2:4 error core/replaced"),
        ({"computed": True}, None, "1", "2:4 error core/computed-written"),
        (DISK, None, "{kind: a}", None),
        (DISK | {"default": {"kind": "b"}}, None, "{kind: a}", f"2:11 {ERROR}"),
        ({"properties": {"a": {"immutable": {"always": True}}}}, None, "{a: 1}", f"2:8 {ERROR}"),
        ({"additionalProperties": LOCKED}, "{a: 1}", "{b: 2}", None),
        ({"additionalProperties": LOCKED}, "{a: 1}", "{a: 2}", f"2:8 {ERROR}"),
        ({"items": LOCKED}, "[a]", "[b, a]", None),
        ({"items": DISK}, "[{kind: a}, {kind: b}]", "[{kind: b}, {kind: a}]", None),
        ({"items": DISK, "identity": ["id"]}, "[{id: 1, kind: a}]", "[{id: 2, kind: b}]", None),
        (LOCKED | {"identity": ["id"]}, "[{id: 1}, {id: 2}]", "[{id: 2}, {id: 1}]", f"2:6 {ERROR}"),
        ({"prefixItems": [{}, LOCKED]}, "[a, b]", "[c, d]", f"2:8 {ERROR}"),
        (
            {"oneOf": [branch("a", LOCKED), branch("b", {})]},
            "{kind: a, name: x}",
            "{kind: b, name: y}",
            f"2:20 {ERROR}",
        ),
        (
            {"oneOf": [branch("a", LOCKED), branch("b", {})]},
            "{kind: b, name: x}",
            "{kind: b, name: y}",
            None,
        ),
        ({"additionalProperties": True}, "{a: {b: 1}}", "{a: [1]}", None),
    ],
)
def test_keyword(project, field, old, new, expected):
    old, new = ("x: 1\n" + ("" if value is None else f"v: {value}\n") for value in (old, new))
    assert changed(project, {"properties": {"v": field}}, old, new) == [expected] * bool(expected)


def test_a_ref_reaches_a_local_file_and_an_anchor(project):
    project.write({"parts/name.json": {"$defs": {"n": {"$anchor": "name", **LOCKED}}}})
    schema = {"properties": {"v": {"$ref": "parts/name.json#name"}}}
    assert changed(project, schema, "v: a", "v: b") == [f"1:4 {ERROR}"]


@pytest.mark.parametrize("reference", ["https://example.com/s.json", "../outside.json", "#/no"])
def test_a_ref_never_leaves_the_repository(project, reference):
    project.write({"outside.json": {}, "repo/s.json": {"$ref": reference}, "repo/a.yaml": "a: 1"})
    project.root /= "repo"
    result = project.run("check", "--schema=s.json")
    assert (result.exit_code, f"cannot resolve the $ref {reference}" in result.stderr) == (2, True)


def test_an_overlay_marks_one_use_of_a_definition_and_relaxes_another(project):
    part = {"$ref": "#/$defs/part"}
    schema = {
        "properties": {"a": part, "b": part},
        "$defs": {"part": {"properties": {"id": {"type": "string"}}}},
    }
    overlay = "match: {platform: plain}\nfields: {a.id: {immutable: true}, b.id: {type: null}}"
    project.write({"changelint.yaml": "overlays: [overlay.yaml]", "overlay.yaml": overlay})
    old, new = "a: {id: x}\nb: {id: x}", "a: {id: y}\nb: {id: 2}"
    assert changed(project, schema, old, new) == [f"1:9 {ERROR}"]
    project.write({"overlay.yaml": overlay.replace("a.id", "a.idd")})
    result = project.run("check", "new", "--schema=schema.json")
    assert (result.exit_code, "overlay.yaml:2:10" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ({"type": "string"}, "1.10", "v must be a string, but is a number; quote this value"),
        (
            {"type": "integer"},
            "'3'",
            "v must be a whole number, but is a string; remove the quotes",
        ),
        ({"enum": ["Always", "Never"]}, "always", 'v must be one of "Always", "Never"; did you'),
        ({"minimum": 2}, "1", "v must be at least 2"),
        ({"pattern": "^\\p{L}+$"}, "a1", "v must match the pattern"),
        ({"required": ["a"]}, "{}", "v lacks the required field a"),
        ({"anyOf": [{"type": "null"}, {"maxLength": 1}]}, "ab", "v must have at most 1 character"),
        (
            {
                "properties": {"replicas": {}},
                "required": ["replicas"],
                "additionalProperties": False,
            },
            "{replica: 1}",
            "v has no field replica; did you mean replicas?",
        ),
        (
            {"oneOf": [branch("a", {"type": "string"}), branch("b", {})]},
            "{kind: a, name: []}",
            "v.name must be a string, but is a list",
        ),
    ],
)
def test_a_violation_is_one_sentence_to_act_on(project, field, value, message):
    project.write({"s.json": {"properties": {"v": field}}, "a.yaml": f"v: {value}"})
    (finding,) = project.report("--schema=s.json")["findings"]
    assert finding["message"].startswith(message)


@pytest.mark.parametrize(
    ("schema", "complaint"),
    [
        ("properties:\n  a: {immutable: yes}", "s.yaml:2:18"),
        ("properties:\n  a: {immutable: {when: 'self +* 1'}}", "s.yaml:2:32: in CEL"),
        ("properties:\n  a: {type: text}", "s.yaml:2:13: this is not valid JSON Schema"),
    ],
)
def test_a_faulty_schema_is_exit_2_at_its_line(project, schema, complaint):
    result = project.write({"s.yaml": schema}).run("check", "--schema=s.yaml")
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("format_name", ["text", "concise", "json"])
@pytest.mark.parametrize(
    "new",
    [
        "{name: b, token: hunter-2}",
        "name: a\ntoken: &t hunter-2\ncopy: *t",
        "token: |\n  hunter-2\n  hunter-3\nname: b",
        "name: [\ntoken: hunter-2",
        "name: a\ntoken: [hunter-2]",
    ],
)
def test_a_sensitive_value_is_never_printed(project, format_name, new):
    token = {"type": "string", "sensitive": True, **LOCKED}
    schema = {"properties": {"name": LOCKED, "copy": LOCKED, "token": token}}
    project.write({"s.json": schema, "old/a.yaml": "name: a\ntoken: hunter-1", "new/a.yaml": new})
    result = project.run("check", "new", "--old=old", "--schema=s.json", f"--format={format_name}")
    assert result.exit_code == 1
    assert "hunter" not in result.output


def test_a_document_put_before_others_changes_none_of_them(project):
    schema = {"properties": {"v": LOCKED}}
    assert changed(project, schema, "v: a\n---\nv: b", "v: c\n---\nv: a\n---\nv: b") == []
    assert changed(project, schema, "v: a\n---\nv: b", "v: b\n---\nv: c") == [f"3:4 {ERROR}"]


def test_a_dropped_immutable_field_can_be_restored(project):
    old = "x: 1\nv: a\n"
    assert changed(project, {"properties": {"v": LOCKED}}, old, "x: 1\n") == [f"1:1 {ERROR}"]
    result = project.run(
        "check", "new", "--old=old", "--schema=schema.json", "--fix", "--unsafe-fixes"
    )
    assert (result.exit_code, (project.root / "new/c.yaml").read_text()) == (0, old)


def test_a_keyword_that_fails_is_one_problem_at_the_resource(project):
    schema = {"properties": {"a": {"immutable": {"when": "self / 0 > 1"}}}}
    project.write({"schema.json": schema, "old.yaml": "a: 1", "new.yaml": "a: 2"})
    result = project.run("check", "new.yaml", "--old=old.yaml", "--schema=schema.json")
    (problem,) = result.stderr.splitlines()
    assert result.exit_code == 2
    assert problem.startswith(
        "changelint: new.yaml:1:1: a keyword in the schema of new.yaml failed"
    )


def test_the_old_side_may_be_in_the_other_format(project):
    project.write({"s.json": {"properties": {"a": LOCKED}}, "old.yaml": "a: 1", "c.json": {"a": 2}})
    assert project.findings("c.json", "--old=old.yaml", "--schema=s.json") == [
        f"c.json:2:8 {ERROR}"
    ]


def test_a_doubt_prints_nothing_that_is_made_of_a_secret(project):
    rule = {"summary": "s", "severity": "error", "at": "a", "doubt": "self.upperAscii()"}
    project.write({"team/pack.yaml": {"name": "team", "version": 1}, "team/rule.yaml": rule})
    project.write({"s.json": {"properties": {"a": {"sensitive": True}}}, "c.yaml": "a: hunter22"})
    (finding,) = project.report("c.yaml", "--schema=s.json", "--pack=team")["findings"]
    assert (finding["severity"], finding["message"]) == (
        "warning",
        "s. That depends on (SENSITIVE).",
    )


@pytest.mark.parametrize("more", ["", "stray: 1"])
def test_a_failing_rule_quotes_no_part_of_a_secret(project, more):
    rule = {"summary": "s", "severity": "error", "at": "a", "require": "{}[self.split(':')[1]]"}
    project.write({"team/pack.yaml": {"name": "team", "version": 1}, "team/rule.yaml": rule})
    schema = {"properties": {"a": {"sensitive": True}}, "additionalProperties": False}
    project.write({"s.json": schema, "c.yaml": f"a: me:hunter22\n{more}"})
    output = project.run("check", "c.yaml", "--schema=s.json", "--pack=team", "-v").output
    assert ("Key not found in map" in output, "hunter22" in output) == (True, False)
