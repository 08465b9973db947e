"""JSON Schemas as real tools write them, and what is said about a file that does not fit."""

import pytest

NULL = {"type": "null"}
PAIR = {"items": [{"type": "string"}]}


def closed(*required, **properties):
    return {"properties": properties, "required": list(required), "additionalProperties": False}


def faults(project, schema, text):
    report = project.write({"schema.json": schema, "c.yaml": text}).report("--schema=schema.json")
    return ["{line}:{column} {message}".format(**finding) for finding in report["findings"]]


@pytest.mark.parametrize(
    "draft",
    [
        {},
        {"$schema": "http://json-schema.org/schema#"},
        {"$schema": "https://json-schema.org/draft-07/schema"},
        {"$schema": "http://json-schema.org/draft/2019-09/schema#"},
    ],
)
def test_an_older_draft_is_read_however_it_is_named(project, draft):
    assert faults(project, draft | {"properties": {"r": PAIR}}, "r: [{}]") == [
        "1:5 r[0] must be a string, but is a mapping"
    ]


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        (False, "1", "1:4 r is not allowed here"),
        ({"minimum": 1, "exclusiveMinimum": True}, "1", "1:4 r must be more than 1"),
        (
            {"anyOf": [{"type": "string", "enum": ["a"]}, NULL]},
            "{}",
            "1:4 r must be a string, but is a mapping",
        ),
        ({"anyOf": [{"type": "string", "enum": ["a"]}, NULL]}, "5", '1:4 r must be one of "a"'),
        (
            {"oneOf": [closed(k={"const": "a"}), closed(k={"const": "b"})]},
            "{k: c}",
            '1:8 r.k must be one of "a", "b"',
        ),
        (
            {"anyOf": [closed("url", url={}), closed("name", name={})]},
            "{nme: 1}",
            "1:1 r matches none of the allowed forms. "
            "For the nearest, r has no field nme; did you mean name?",
        ),
        (
            {"allOf": [{"properties": {"a": {}}}], "unevaluatedProperties": False},
            "{a: 1, b: 1}",
            "1:11 r has no field b",
        ),
        (
            {"allOf": [{"properties": {"a": NULL}}], "unevaluatedProperties": False},
            "{a: 1}",
            "1:8 r.a must be null, but is a number",
        ),
    ],
)
def test_a_violation_says_what_to_write(project, field, value, expected):
    assert faults(project, {"properties": {"r": field}}, f"r: {value}") == [expected]


@pytest.mark.parametrize(("value", "count"), [("eu", 0), ("us", 1)])
def test_a_default_is_found_behind_an_optional_reference(project, value, count):
    schema = {
        "properties": {"r": {"anyOf": [{"$ref": "#/$defs/R"}, NULL], "immutable": True}},
        "$defs": {"R": {"type": "string", "default": "eu"}},
    }
    project.commit({"c.yaml": "a: 1"})
    assert len(faults(project, schema, f"a: 1\nr: {value}")) == count


@pytest.mark.parametrize(
    ("schema", "complaint"),
    [
        ({"properties": {"r": {"immutible": True}}}, "schema.json:4:7: there is no keyword immuti"),
        ({"name": "shop", "version": "1.0.0"}, "schema.json is no JSON Schema"),
    ],
)
def test_a_schema_that_would_guard_nothing_is_refused(project, schema, complaint):
    result = project.write({"schema.json": schema}).run("check", "--schema=schema.json")
    assert (result.exit_code, complaint in result.stderr) == (2, True)


@pytest.mark.parametrize(("text", "line"), [("a: 1\nport: !ENV ${PORT}\n", 2), ("# soon\n", 1)])
def test_what_no_schema_can_judge_is_listed(project, text, line):
    schema = {"properties": {"port": {"type": "integer"}}, "coerced": True}
    report = project.write({"schema.json": schema, "c.yaml": text}).report("--schema=schema.json")
    assert (report["findings"], [note["line"] for note in report["unchecked"]]) == ([], [line])


SECRET = {"type": "string", "writeOnly": True}


@pytest.mark.parametrize(
    ("properties", "text"),
    [
        ({"login": SECRET}, "logn: hunter2abc"),
        ({"login": {"anyOf": [SECRET, NULL]}}, "login: [hunter2abc]"),
        ({"db_password": {"immutable": True}}, "db_password: hunter2abc"),
        ({"env": {"immutable": True}}, "env: [{name: API_KEY, value: hunter2abc}]"),
    ],
)
@pytest.mark.parametrize("form", ["text", "json", "markdown"])
def test_a_secret_stays_hidden_when_it_is_miswritten_or_unmarked(project, properties, text, form):
    project.commit({"schema.json": closed(**properties), "c.yaml": "{}"}).write({"c.yaml": text})
    result = project.run("check", "--schema=schema.json", f"--format={form}")
    assert (result.exit_code, "hunter2" in result.output) == (1, False)


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("c.yaml", "a:\xa01\nb: 2\n", "line 1 has a no-break space"),
        ("c.yaml", "a: @b\n", "quote a value that starts with @"),
        ("c.yaml", "a: b ? c : d\n", 'quote a value that holds ": "'),
        ("c.yaml", "a: !has(b) || c\n", "quote a value that starts with !"),
        ("c.json", '{\n// why\n"a": 1}', "JSON has no comments"),
        ("c.json", '{"a": 1,\n}', "comma"),
    ],
)
def test_a_common_slip_of_syntax_is_named(project, name, text, advice):
    (finding,) = project.write({name: text}).report(name)["findings"]
    assert advice in finding["message"]


def test_many_blocks_that_default_to_the_whole_schema_are_filled_once(project):
    blocks = {f"block{index}": {"$ref": "#", "default": {}} for index in range(12)}
    schema = {"properties": blocks | {"zone": {"default": "eu", "immutable": True}}}
    project.commit({"c.yaml": "a: 1"})
    (fault,) = faults(project, schema, "block3: {zone: us}")
    assert fault.startswith('1:16 block3.zone changes from "eu" to "us"')


WHOLE = {"properties": {"a": {"type": "integer"}}}


@pytest.mark.parametrize(
    "schema",
    [
        {"$id": "compose_spec.json", "$ref": "#/$defs/A", "$defs": {"A": WHOLE}},
        {"$id": "https://example.com/v1/schema.json", "$ref": "parts/whole.json"},
        {"patternProperties": {r"^\p{L}$": {"type": "integer"}}, "additionalProperties": False},
    ],
)
def test_names_and_patterns_of_published_schemas(project, schema):
    project.write({"parts/whole.json": WHOLE})
    report = project.write({"schema.json": schema, "c.yaml": "a: x"}).findings
    assert report("c.yaml", "--schema=schema.json") == ["c.yaml:1:4 error core/invalid-value"]


def test_keywords_are_found_through_the_dependencies_of_draft_7(project):
    schema = {"dependencies": {"a": {"properties": {"b": {"immutable": True}}}, "b": ["a"]}}
    project.commit({"c.yaml": "a: 1\nb: 1"})
    (fault,) = faults(project, schema, "a: 1\nb: 2")
    assert fault.startswith("2:4 b changes")


@pytest.mark.parametrize(
    ("reference", "place"), [("other.json", "other.json:2:16"), ("#/parts/a", "schema.json:")]
)
def test_a_faulty_keyword_is_refused_wherever_a_reference_leads(project, reference, place):
    faulty = {"immutable": "yes"}
    schema = {"$ref": reference, "parts": {"a": faulty}}
    project.write({"schema.json": schema, "other.json": faulty})
    result = project.run("check", "--schema=schema.json")
    assert (result.exit_code, place in result.stderr) == (2, True)
