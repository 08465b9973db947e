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
