import json

import pytest

SCHEMA = {"properties": {"name": {"type": "string"}, "items": {"items": {"type": "string"}}}}


def spans(project, text, name="app.yaml"):
    report = project.write({name: text, "schema.json": SCHEMA}).report(name, "--schema=schema.json")
    keys = ("line", "column", "end_line", "end_column")
    return [tuple(finding[key] for key in keys) for finding in report["findings"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_positions_do_not_depend_on_how_the_file_was_saved(project, encoding, line_end):
    text = "# é\nitems: [😀, 12]\nname: 1.10".replace("\n", line_end)
    assert spans(project, text.encode(encoding)) == [(2, 12, 2, 14), (3, 7, 3, 11)]


def test_json_with_tabs_and_surrogate_pairs(project):
    text = '{\n\t"a": "\\ud83d\\ude00",\n\t"items":\t["x",\t7],\n\t"name": {"b": 1}\n}'
    assert spans(project, text, "app.json") == [(3, 17, 3, 18), (4, 2, 4, 8)]


def test_documents_keep_their_lines_around_empty_ones(project):
    text = "---\n# nothing\n---\nname: 1\n...\n---\n---\nname: ok\n--- {name: 2}\n"
    assert spans(project, text) == [(4, 7, 4, 8), (9, 12, 9, 13)]


def test_a_directive_stays_with_its_document(project):
    assert spans(project, "name: a\n...\n%YAML 1.1\n---\nname: 1\n") == [(5, 7, 5, 8)]


def test_colons_and_question_marks_inside_flow_scalars(project):
    text = "%YAML 1.2\n---\nitems: [--listen=:80, http://a/?b, 7]\n"
    assert spans(project, text) == [(3, 36, 3, 37)]


def test_an_alias_is_pointed_at_and_a_merged_key_at_its_source(project):
    assert spans(project, "a: &n 1\nname: *n\n") == [(2, 7, 2, 9)]
    assert spans(project, "a: &m\n  name: 1\n<<: *m\n") == [(2, 9, 2, 10)]


def test_an_empty_value_is_pointed_at_by_its_key(project):
    assert spans(project, "a: 1\nname:\n") == [(2, 1, 2, 5)]


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("a.yaml", "a: 1\nb: 2\na: 3\n", (3, 1), "on line 1 and again on line 3"),
        ("a.json", '{"x": {"a": 1,\n "a": 2}}', (2, 2), "on line 1 and again on line 2"),
        ("a.yaml", "a: 1\n---\nb: [1\n", (4, 1), "expected ',' or ']'"),
        ("a.yaml", "a:\n\tb: 1\n", (2, 1), "indent with spaces"),
        ("a.yaml", "a: *b\n", (1, 4), "names no anchor"),
        ("a.yaml", "a: {{ b }}\n", (1, 5), "quote a value"),
        ("a.yaml", b"a: 1\nb: caf\xe9\n", (2, 7), "save the file as UTF-8"),
        ("a.json", b'{"a": 1,\n"b": "caf\xe9"}', (2, 10), "save the file as UTF-8"),
        ("a.json", '{"a": "\\\\ud800 \\ud800"}', (1, 16), "only half of a character"),
        ("a.json", '{"a": 1,}', (1, 9), "no comma after the last item"),
    ],
)
def test_a_syntax_error_is_a_finding_at_its_place(project, name, text, place, words):
    (finding,) = project.write({name: text}).report(name)["findings"]
    assert finding["rule"] == "core/syntax-error"
    assert (finding["line"], finding["column"]) == place
    assert words in finding["message"]


def test_a_broken_file_that_nobody_named_is_passed_over(project):
    report = project.write({"notes.yaml": "a: [", "data.json": "{"}).report()
    assert (report["findings"], report["summary"]["files"]) == ([], 0)


def test_a_named_file_of_no_platform_is_unchecked(project):
    (note,) = project.write({"notes.yaml": "a: 1"}).report("notes.yaml")["unchecked"]
    assert "--schema" in note["reason"]


@pytest.mark.parametrize("in_repository", [False, True])
def test_a_walk_respects_gitignore(project, in_repository):
    bad = "name: 1"
    project.write({".gitignore": "build/\n*.tmp.yaml", "a/.gitignore": "!keep.tmp.yaml"})
    project.write(
        {"build/x.yaml": bad, "x.tmp.yaml": bad, "a/keep.tmp.yaml": bad, "s.json": SCHEMA}
    )
    if in_repository:
        project.commit()
    assert project.findings("--schema=s.json") == ["a/keep.tmp.yaml:1:7 error core/invalid-value"]
    assert project.findings("build", "--schema=s.json") == [
        "build/x.yaml:1:7 error core/invalid-value"
    ]


def test_standard_input(project):
    project.write({"s.json": SCHEMA})
    result = project.run("check", "-", "--schema=s.json", "--format=json", input="name: 1")
    (finding,) = json.loads(result.stdout)["findings"]
    assert (result.exit_code, finding["line"], finding["column"]) == (1, 1, 7)


def test_standard_input_under_a_name_is_compared_with_that_file(project):
    project.commit({"s.json": {"properties": {"a": {"immutable": True}}}, "x.yaml": "a: 1"})
    arguments = ("--stdin-filename=x.yaml", "--schema=s.json", "--format=concise")
    result = project.run("check", *arguments, input="\na: 2")
    assert result.stdout.startswith("x.yaml:2:4: error: a changes from 1 to 2")


@pytest.mark.parametrize(
    ("header", "words"),
    [
        (
            {"changelint": 1, "platform": "Kubernetes"},
            "x.json:1:1: there is no platform Kubernetes",
        ),
        ({"changelint": "1", "platform": "kubernetes"}, "x.json is damaged"),
        ({"changelint": 2, "platform": "kubernetes"}, "a newer changelint"),
    ],
)
def test_an_export_that_cannot_be_used_is_no_pass(project, header, words):
    result = project.write({"x.json": header | {"types": {}}}).run("check", "--schema=x.json")
    assert (result.exit_code, words in result.stderr) == (2, True)
