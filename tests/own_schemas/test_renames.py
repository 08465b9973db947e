"""A described file under a new name."""

import pytest

SCHEMA = {"properties": {"zone": {"immutable": True}, "size": {"type": "integer"}}}
LINE = "# yaml-language-server: $schema=../schema.json\n"


def renamed(project, name, text="zone: b\nsize: 1\n", **beside):
    others = {f"app/{key}.yaml": LINE + content for key, content in beside.items()}
    project.commit({"schema.json": SCHEMA, "app/web.yaml": f"{LINE}zone: a\nsize: 1\n", **others})
    return project.write({"app/web.yaml": None, name: LINE + text})


def test_the_only_file_of_its_kind_is_followed(project):
    found = renamed(project, "app/site.yaml").findings()
    assert found == ["app/site.yaml:2:7 error core/immutable-changed"]


def test_another_suffix_is_the_same_file(project):
    found = renamed(project, "app/web.yml", db="zone: a").findings()
    assert found == ["app/web.yml:2:7 error core/immutable-changed"]


def test_among_others_the_change_is_in_doubt_but_a_wrong_value_is_not(project):
    change, invalid = renamed(project, "app/site.yaml", "zone: b\nsize: x", db="zone: a").report()[
        "findings"
    ]
    assert (change["severity"], invalid["severity"]) == ("warning", "error")
    assert change["message"].endswith("whether this is app/web.yaml under a new name.")


def test_a_file_with_little_in_common_is_new(project):
    assert renamed(project, "app/site.yaml", "zone: b\n").findings() == []


@pytest.mark.parametrize("only", [(), ("--changed",), ("site.yaml",)])
def test_the_settings_may_follow_the_new_name(project, only):
    def described(name):
        return {"changelint.yaml": f"schemas: [{{path: schema.json, files: [{name}]}}]"}

    project.commit({"schema.json": SCHEMA, "web.yaml": "zone: a", **described("web.yaml")})
    project.write({"web.yaml": None, "site.yaml": "zone: b", **described("site.yaml")})
    assert project.findings(*only) == ["site.yaml:1:7 error core/immutable-changed"]


def test_a_nebari_config_is_followed(project):
    project.commit({"nebari-config.yaml": "project_name: orchard\n"})
    project.write({"nebari-config.yaml": None, "nebari.yaml": "project_name: meadow\n"})
    assert project.findings() == ["nebari.yaml:1:15 error core/immutable-changed"]
