"""Schemas as other tools write them."""

import pytest

DRAFT_7 = {"$schema": "http://json-schema.org/draft-07/schema#"}


def columns(project, schema, text):
    project.write({"schema.json": schema, "a.yaml": text})
    findings = project.report("a.yaml", "--schema", "schema.json")["findings"]
    return [(one["column"], one["severity"]) for one in findings]


@pytest.mark.parametrize("draft", [{}, DRAFT_7])
@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [
        (r"^[\w-.\_]+$", "a-b._", "a,b"),
        (r"^[.-\d]+$", "1-.", "a"),
        (r"^[\\w-z]{2}[\s-]{a}$", "xy-{a}", "--{a}"),
        (r"(?i)^abc$", "ABC", "abd"),
    ],
)
def test_a_lenient_pattern_means_what_it_does_in_javascript(project, draft, pattern, good, bad):
    schema = draft | {"patternProperties": {pattern: {"pattern": pattern}}}
    assert columns(project, schema, f"'{good}': '{good}'") == []
    assert columns(project, schema, f"'{good}': '{bad}'") == [(len(good) + 5, "error")]


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ({"pattern": "(a"}, "schema.json:4:18: this is no regular expression"),
        ({"$ref": "other.json"}, "schema.json:4:16: cannot resolve the $ref other.json"),
    ],
)
def test_a_broken_schema_has_its_place(project, field, expected):
    project.write({"schema.json": {"properties": {"a": field}}})
    result = project.run("check", "--schema", "schema.json")
    assert (result.exit_code, expected in result.output) == (2, True)


@pytest.mark.parametrize(
    "field",
    [
        {"type": "string"},
        {"type": "string", "enum": ["a"]},
        {"allOf": [{"$ref": "#/components/schemas/Name"}]},
        {"type": "number", "minimum": 1, "exclusiveMinimum": True},
    ],
)
def test_nullable(project, field):
    app = {"properties": {"a": field | {"nullable": True}, "b": field}}
    line = "# yaml-language-server: $schema=api.json#/components/schemas/App\n"
    api = {"components": {"schemas": {"App": app, "Name": {"type": "string"}}}}
    project.write({"api.json": api, "a.yaml": f"{line}a: null\nb: null\n---\na: 1\n"})
    assert project.findings() == [
        "a.yaml:3:4 error core/invalid-value",
        "a.yaml:5:4 error core/invalid-value",
    ]


def test_definitions_may_be_grouped(project):
    schema = {
        "definitions": {"group": {"name": {"type": "string"}}},
        "properties": {"a": {"$ref": "#/definitions/group/name"}},
    }
    assert columns(project, schema, "a: 1") == [(4, "error")]


def test_forms_that_only_a_format_tells_apart_are_no_error(project):
    schema = {"properties": {"a": {"oneOf": [{"format": "uri"}, {"const": "none"}]}}}
    assert columns(project, schema, "a: none") == [(4, "warning")]


def test_a_computed_field_is_not_required_of_the_file(project):
    fields = {"id": {"computed": True}, "zone": {"computed": "optional"}}
    assert columns(project, {"properties": fields, "required": ["id", "zone"]}, "a: 1") == []


@pytest.mark.parametrize("marker", [True, {}])
def test_a_branch_that_says_false_does_not_hide_the_other(project, marker):
    def kind(name, immutable):
        return {"properties": {"kind": {"const": name}, "size": {"immutable": immutable}}}

    project.write({"schema.json": {"oneOf": [kind("disk", marker), kind("tape", False)]}})
    project.write({"old.yaml": "kind: disk\nsize: 1", "new.yaml": "kind: tape\nsize: 2"})
    found = project.findings("new.yaml", "--old", "old.yaml", "--schema", "schema.json")
    assert found == ["new.yaml:2:7 error core/immutable-changed"]
