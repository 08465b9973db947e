"""Writing a rule: the template, its tests, and what is refused when it loads."""

import sys

import pytest

RULE = "policy/acme/replicas.yaml"


@pytest.fixture
def edit(project):
    project.run("rules", "new", "acme/replicas")

    def replace(old, new):
        text = (project.root / RULE).read_text()
        assert old in text
        return project.write({RULE: text.replace(old, new)})

    return replace


@pytest.mark.parametrize("platform", ["kubernetes", "terraform"])
def test_a_new_rule_passes_its_tests(project, platform):
    assert project.run("rules", "new", "first", "--platform", platform).exit_code == 0
    for pack in ((), ("team",), ("policy/team",), ("team/first",), ("policy/team/first.yaml",)):
        result = project.run("rules", "test", *pack)
        assert (result.exit_code, result.stdout) == (0, "1 rule, 2 examples, 0 failed\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# ours", "# ours\npacks:\n  - policy/acme\n"),
        ("packs: []  # none\n", "packs: [policy/acme]  # none\n"),
        ("base: main\r\n# end\r\n", "base: main\r\npacks:\r\n  - policy/acme\r\n# end\r\n"),
    ],
)
def test_a_new_pack_joins_the_settings_once(project, before, after):
    project.write({"changelint.yaml": before.encode()}).run("rules", "new", "acme/one")
    project.run("rules", "new", "two")
    assert (project.root / "changelint.yaml").read_bytes() == after.encode()
    assert (project.root / "policy/acme/two.yaml").exists()


@pytest.mark.parametrize("name", ["acme/replicas", "core/mine", "../up", "Acme/X", "acme/pack"])
def test_a_name_that_is_taken_or_unfit_is_refused(project, edit, name):
    before = set(project.root.rglob("*"))
    assert project.run("rules", "new", name).exit_code == 2
    assert set(project.root.rglob("*")) == before


def test_a_failure_shows_the_example_with_what_differs(edit):
    result = edit("lines: [4]", "lines: [3]").run("rules", "test")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:7] == [
        f"{RULE}:15:5: acme/replicas, example 1: expected findings on lines [3], but got [4]",
        "   1 | apiVersion: apps/v1",
        "   2 | kind: Deployment",
        "   3 | metadata: {name: api}",
        "     ^ expected a finding here",
        "   4 | spec: {replicas: 1}",
        "     ^ not expected: spec.replicas is 1, below 2",
    ]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("1}\n    lines: [4]", "2}\n    lines: []", "it needs a failing example"),
        ("3}\n    lines: []", "0}\n    lines: [4]", "it needs a passing example"),
        ("      apiVersion: apps/v1\n", "", "no platform reads the example's app.yaml"),
        ("params:", "changes: [modified]\nparams:", "so the example needs `old`"),
        ("self >= params.least", "self", "must give true or false"),
        ("kind: Deployment", "kind: Deploy", "line 1 is unchecked: "),
        ("lines: [4]", "lines: [4]\n    fixed: other", "the fix gives another text"),
        ("lines: [4]", "lines: [4]\n    files: {.git/config: ''}", "cannot have a file called"),
    ],
)
def test_examples_that_prove_nothing_fail(edit, old, new, complaint):
    result = edit(old, new).run("rules", "test")
    assert (result.exit_code, complaint in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("old", "new", "place", "complaint"),
    [
        ("at: spec.replicas", "at: spec.replcas", "6:5", "did you mean spec.replicas?"),
        ("at: spec.replicas", "at: [spec.paused, spec.size]", "6:19", "spec has minReadySeconds,"),
        ("at: spec.replicas", "at: spec.replicas.count", "6:5", "matches no field of Deployment"),
        ("spec.replicas\n", "spec.template.spec.volumes.name\n", "6:5", "volumes[*].name?"),
        ("self >=", "has(parent.pausd) || self >=", "10:10", "did you mean spec.paused?"),
        ("self >=", "has(object.metadata.label) || self >=", "10:10", "metadata.labels?"),
        ("self >= params.least", "self >= params.lest", "10:10", "did you mean least?"),
        ("self >= params.least", "slef >= 2", "10:10", "undeclared reference to 'slef'"),
        ("default: 2", "default: two", "9:3", "least must be a whole number"),
        ("default: 2, ", "", "9:3", "least needs a default"),
    ],
)
def test_a_fault_stops_the_rule_from_loading(edit, old, new, place, complaint):
    result = edit(old, new).run("check")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"changelint: {RULE}:{place}: ")
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("at: spec.replicas", "at: spec.serviceName"),
        ("at: spec.replicas", "at: metadata.labels.anything"),
        ("at: spec.replicas", "at: '**.containers[*].image'"),
        ("at: spec.replicas", "at: spec.*.spec.containers[0].image"),
        ("StatefulSet]}", "Rollout]}\nwhen: has(object.spec.workloadRef)"),
        ("type: [Deployment, StatefulSet]}", "group: knative.dev, type: Service}"),
    ],
)
def test_a_path_that_may_match_loads(edit, old, new):
    assert edit(old, new).run("check").stderr == ""


def test_pytest_collects_the_same_examples(edit, shell):
    edit("replicas: 3", "replicas: 0")
    command = f"{sys.executable} -m pytest -q -p changelint.pytest_plugin --changelint policy"
    done = shell(command, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert f"FAILED {RULE}::example-2" in done.stdout
    assert "^ not expected: spec.replicas is 0, below 2" in done.stdout
    assert "1 failed, 2 passed" in done.stdout
