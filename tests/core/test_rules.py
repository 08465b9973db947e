from textwrap import dedent

import pytest

HEAD = "summary: A rule\nseverity: error\n"
OLD = """
    name: api
    ports: [80, 443]
    pools:
      a: {size: 3}
      b: {size: 1, labels: {team: x}}
"""
NEW = """
    name: api
    ports: [80, 8080, 443]
    pools:
      a: {size: 2}
      c: {size: 5}
"""
ARGUMENTS = ("new", "--old=old", "--schema=schema.json", "--pack=acme")


@pytest.fixture
def with_rule(project):
    project.write({"old/c.yaml": OLD, "new/c.yaml": NEW, "schema.json": {}})
    project.write({"acme/pack.yaml": "{name: acme, version: 1}"})
    return lambda text: project.write({"acme/rule.yaml": HEAD + dedent(text).lstrip()})


def said(project, *more):
    findings = project.report(*ARGUMENTS, *more)["findings"]
    return ["{line}:{column} {message}".format(**finding) for finding in findings]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("require: self.name != 'api'", ["1:1 A rule"]),
        ("at: ports[*]\nrequire: self < 1000\nmessage: ${field}", ["2:13 ports[1]"]),
        ("at: '**.size'\nwhen: self > 2\nmessage: ${path[1]} ${parent}", ['5:13 c {"size": 5}']),
        ("at: missing.key", []),
        ("at: name\nmessage: ${self.substring(1, 3)} ${'.substring('}", ["1:7 pi .substring("]),
        (
            "at: pools.*.size\nchanges: [modified]\nmessage: ${oldSelf} to ${self}",
            ["4:13 3 to 2"],
        ),
        ("at: pools.*\nchanges: [removed]\nmessage: ${key} ${self}", ["3:1 b null"]),
        ("at: ports[*]\nchanges: [added]\nmessage: ${self} ${oldSelf}", ["2:13 8080 null"]),
        ("changes: [modified]\nmessage: ${change.summary}", ["2:13 ports[1] is set to 8080"]),
        ("at: pools.a\nrequire: has(self.labels.team)", ["4:3 A rule"]),
        ("at: pools.a\nrequire: self.?labels.?team.orValue('') != ''", ["4:3 A rule"]),
        ("at: pools\nrequire: self.all(key, key != 'c') || key == 'c'", ["3:1 A rule"]),
        (
            "at: name\nrequire: self == 'self.name'\nmessage: $${x} ${show(self)}",
            ['1:7 ${x} "api"'],
        ),
        ("let: {most: 'params.n * 2'}\nparams: {n: {default: 1}}\nmessage: ${most}", ["1:1 2"]),
        ("at: name\ndoubt: \"'the moon'\"", ["1:7 A rule. That depends on the moon."]),
    ],
)
def test_a_rule_sees_its_sites(with_rule, rule, expected):
    assert said(with_rule(rule)) == expected


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("requires: 'true'", "acme/rule.yaml:3:1: the document has no field requires; did you"),
        ("require: self.a >> 1", "acme/rule.yaml:3:18: in CEL"),
        ("require: |\n  true &&\n  slef.a", "acme/rule.yaml:5:7: in CEL: undeclared reference"),
        ("message: a ${oops} b", "acme/rule.yaml:3:14: in CEL"),
        ("at: a..b", "acme/rule.yaml:3:5: cannot read the path"),
        ("each: violations", "did you mean violation?"),
        ("at: [a\n", "acme/rule.yaml:4:1"),
        ("require: self.size > 1", "self.size is absent; test has(self.size) first"),
        ("require: self.name", "must give true or false"),
        ("require: 1 / (self.ports[0] - 80) > 0", "acme/rule.yaml:3:10: acme/rule failed on"),
    ],
)
def test_a_faulty_rule_is_exit_2_at_its_own_line(with_rule, rule, complaint):
    result = with_rule(rule).run("check", *ARGUMENTS)
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.stderr


def test_settings_and_options_switch_a_rule(with_rule):
    project = with_rule(
        "enabled: false\nparams: {n: {type: integer, default: 1}}\nmessage: ${params.n}"
    )
    assert said(project) == []
    assert said(project, "--enable=acme/rule") == said(project, "--enable=acme") == ["1:1 1"]
    settings = """
        rules: {acme/rule: warning}
        overrides:
          - {files: [new/], rules: {acme/*: {params: {n: 2}}}}
    """
    project.write({"changelint.yaml": settings})
    assert said(project) == ["1:1 2"]
    assert project.run("check", *ARGUMENTS).exit_code == 0
    assert project.run("check", *ARGUMENTS, "--fail-on=warning").exit_code == 1
    assert said(project, "--disable=acme/rule") == []


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("exclud: []", "changelint.yaml:1:1: the document has no field exclud; did you mean"),
        (
            "rules:\n  core/remove: off",
            "changelint.yaml:2:3: there is no rule core/remove; did you",
        ),
        ("packs: [nowhere]", "changelint.yaml:1:9: there is no file or folder nowhere"),
        ("schemas: [../schema.json]", "changelint.yaml:1:11: there is no file or folder"),
    ],
)
def test_faulty_settings_are_exit_2_at_their_line(project, settings, complaint):
    project.write({"schema.json": {}, "repo/changelint.yaml": settings}).root /= "repo"
    result = project.run("check")
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.stderr


def test_an_allow_comment_on_the_line_or_above_covers_a_standing_finding(with_rule):
    project = with_rule("at: '*'")
    text = """
        a: 1  # changelint: allow acme/rule -- one
        # changelint: allow acme/rule -- two
        b: 1
        c: 1
    """
    project.write({"old/c.yaml": text, "new/c.yaml": text})
    report = project.report(*ARGUMENTS)
    assert [(one["line"], one["reason"]) for one in report["allowed"]] == [(1, "one"), (3, "two")]
    assert [finding["line"] for finding in report["findings"]] == [4]


def manifest(kind, name, rest=""):
    return f"apiVersion: v1\nkind: {kind}\nmetadata: {{name: {name}}}\n{rest}"


@pytest.mark.parametrize("arguments", [(), ("--changed",), ("a/b/account.yaml",)])
def test_with_finds_the_nearest_resource_even_in_a_file_that_is_not_checked(project, arguments):
    rule = """
        match: {type: ServiceAccount}
        with: {config: {type: ConfigMap, equals: resource.name}}
        when: config != null
        message: ${config.data.at}
    """
    project.commit(
        {
            "changelint.yaml": "packs: [acme]",
            "acme/pack.yaml": "{name: acme, version: 1}",
            "acme/rule.yaml": HEAD + dedent(rule),
            "far/config.yaml": manifest("ConfigMap", "api", "data: {at: far}"),
            "a/config.yaml": manifest("ConfigMap", "api", "data: {at: near}"),
            "a/b/other.yaml": manifest("ConfigMap", "other", "data: {at: other}"),
        }
    )
    project.write({"a/b/account.yaml": manifest("ServiceAccount", "api")})
    assert [one["message"] for one in project.report(*arguments)["findings"]] == ["near"]


def test_rules_list_and_explain(with_rule):
    project = with_rule("help: Do this.\nexamples: [{file: a.yaml, new: 'a: 1', lines: [1]}]")
    listed = project.run("rules", "list", "--pack=acme").stdout
    assert ["acme/rule", "error", "A", "rule"] in [line.split() for line in listed.splitlines()]
    explained = project.run("rules", "explain", "acme/rule", "--pack=acme").stdout
    assert "Do this." in explained
    assert "a: 1" in explained
