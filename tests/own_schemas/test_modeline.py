"""A file that names its own schema."""

import pytest

SCHEMA = {"properties": {"zone": {"immutable": True}}}
LINE = "# yaml-language-server: $schema=../schema.json\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_modeline_covers_the_old_side(project, encoding):
    project.commit({"schema.json": SCHEMA, "app/config.yaml": "zone: a\n"})
    text = f"{LINE}zone: b\n".replace("\n", "\r\n")
    project.write({"app/config.yaml": text.encode(encoding)})
    expected = ["app/config.yaml:2:7 error core/immutable-changed"]
    assert project.findings("--base", "HEAD") == expected


def test_an_emptied_file_has_lost_its_values(project):
    project.commit({"schema.json": SCHEMA, "app/a.yaml": f"{LINE}zone: a"})
    found = project.write({"app/a.yaml": LINE}).findings()
    assert found == ["app/a.yaml:1:1 error core/immutable-changed"]


def test_it_wins_over_a_schema_for_every_file(project):
    project.write({"schema.json": SCHEMA, "no.json": "false", "app/a.yaml": f"{LINE}zone: a"})
    assert project.findings("app", "--schema", "no.json") == []


def test_a_missing_schema_is_no_pass(project):
    result = project.write({"app/config.yaml": f"{LINE}zone: a"}).run("check")
    assert result.exit_code == 2
    assert "app/config.yaml:1:33: there is no schema ../schema.json" in result.output


def test_a_url_is_not_fetched(project):
    project.write({"a.yaml": "# yaml-language-server: $schema=https://example.com/s.json\na: 1"})
    assert project.report()["summary"]["resources"] == 0


def test_it_may_name_a_part_of_a_schema(project):
    line = "# yaml-language-server: $schema=../all.json#/$defs/app\n"
    project.commit({"all.json": {"$defs": {"app": SCHEMA}}, "app/a.yaml": f"{line}zone: a"})
    project.write({"app/a.yaml": f"{line}zone: b"})
    assert project.findings() == ["app/a.yaml:2:7 error core/immutable-changed"]


def test_a_json_file_names_its_schema_with_a_key(project):
    closed = SCHEMA | {"additionalProperties": False}
    project.commit({"schema.json": closed, "app/a.json": {"zone": "a"}})
    project.write({"app/a.json": {"$schema": "../schema.json", "zone": "b"}})
    assert project.findings() == ["app/a.json:3:11 error core/immutable-changed"]


def test_the_key_adds_to_a_schema_for_every_file(project):
    project.write({"own.json": {}, "all.json": {"required": ["zone"]}})
    project.write({"app/a.json": {"$schema": "../own.json"}})
    found = project.findings("app", "--schema", "all.json")
    assert found == ["app/a.json:2:3 error core/invalid-value"]


@pytest.mark.parametrize(
    ("text", "unchecked"),
    [
        ('{"$schema": "built/schema.json"}', [(1, 14)]),
        ('{"$schema": "./node_modules/tool/schema.json"}', []),
        ('{"$schema": "https://example.com/no.json"}', []),
        ('{"inner": {"$schema": "no.json"}}', []),
        ('{"$schema": "no.json" // for the editor\n}', []),
    ],
)
def test_a_key_that_names_no_schema_of_ours_fails_no_run(project, text, unchecked):
    report = project.write({"no.json": "false", "a.json": text}).report()
    assert report["findings"] == []
    assert [(note["line"], note["column"]) for note in report["unchecked"]] == unchecked
