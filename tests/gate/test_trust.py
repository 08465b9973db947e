"""A change cannot switch off its own gate unseen."""

import pytest

RULE = """
    summary: It is small
    severity: error
    at: size
    require: self < 10
"""
GATE = ("--changed", "--trust-base")


@pytest.fixture
def gated(described):
    settings = (described.root / "changelint.yaml").read_text() + "packs: [policy]\n"
    pack = {"policy/pack.yaml": "{name: team, version: 1}", "policy/small.yaml": RULE}
    described.commit({"changelint.yaml": settings, **pack}).git("branch", "--force", "main")
    described.settings = settings
    return described.write({"config.yaml": "name: a\nsize: 11\n"})


@pytest.mark.parametrize(
    "line", ["rules: {team: off}", "exclude: [config.yaml]", "base: HEAD", "rules: {team: info}"]
)
def test_the_settings_come_from_the_base(gated, line):
    gated.commit({"changelint.yaml": f"{gated.settings}{line}\n"})
    assert gated.run("check", "--changed").exit_code == 0
    assert gated.findings(*GATE) == [
        "changelint.yaml:1:1 warning core/gate-changed",
        "config.yaml:2:7 error team/small",
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"policy/small.yaml": RULE.replace("10", "99")},
        {"policy/small.yaml": None},
        {"policy/quiet.yaml": RULE.replace("error", "info") + "    supersedes: [team/small]\n"},
        {"changelint.yaml": None},
    ],
)
def test_the_packs_come_from_the_base(gated, files):
    assert gated.write(files).run("check", "--changed").exit_code == 0
    assert set(gated.findings(*GATE)) == {
        f"{next(iter(files))}:1:1 warning core/gate-changed",
        "config.yaml:2:7 error team/small",
    }


def test_the_baseline_comes_from_the_base(gated):
    gated.run("baseline")
    assert gated.findings("--changed") == []
    assert gated.findings(*GATE) == [
        "changelint-baseline.json:1:1 warning core/gate-changed",
        "config.yaml:2:7 error team/small",
    ]


def test_nearer_settings_do_not_count(gated):
    gated.write({"sub/changelint.yaml": "{}", "sub/config.yaml": "size: 12\n"})
    assert "sub/config.yaml:1:7 error team/small" in gated.findings("sub", *GATE)


def test_a_change_may_widen_a_schema_and_use_it_but_is_seen(gated):
    gated.write({"schema.yaml": "type: object\n", "config.yaml": "name: 5\n"})
    (finding,) = gated.report(*GATE)["findings"]
    assert (finding["file"], "already used" in finding["message"]) == ("schema.yaml", True)


def test_a_change_that_would_break_later_runs_fails(gated):
    gated.write({"config.yaml": "name: a\n", "policy/small.yaml": RULE.replace("<", "<<")})
    broken, _ = gated.report(*GATE)["findings"]
    assert broken["rule"] == "core/gate-broken"
    assert "policy/small.yaml:4:16: in CEL" in broken["message"]


@pytest.mark.parametrize(
    ("comment", "faults"),
    [
        ("team/small", ["error core/allowance-without-reason"]),
        ("team/small --", ["error core/allowance-without-reason"]),
        ("team/small because", ["error core/allowance-without-reason"]),
        ("team/smal -- why", ["warning core/allowance-unknown-rule"]),
        ("team/* -- why", ["warning core/allowance-unknown-rule"]),
        ("-- why", ["warning core/allowance-unknown-rule"]),
    ],
)
def test_a_faulty_comment_allows_nothing_and_is_a_finding(gated, comment, faults):
    gated.write({"config.yaml": f"name: a\nsize: 11 # changelint: allow {comment}\n"})
    expected = ["config.yaml:2:7 error team/small", *(f"config.yaml:2:10 {one}" for one in faults)]
    assert gated.findings() == expected


def test_a_faulty_comment_in_a_project_is_a_finding(project):
    project.write({"main.tf": "locals {\n  // changelint: allow core/replaced\n  a = 1\n}\n"})
    assert project.findings() == ["main.tf:2:3 error core/allowance-without-reason"]


def test_a_faulty_trailer_is_a_finding_in_its_commit(gated):
    gated.commit(message="Grow\n\nChangelint-Allow: team/small config.yaml")
    trailer, _ = gated.report()["findings"]
    assert (trailer["rule"], trailer["line"]) == ("core/allowance-without-reason", 3)
    assert trailer["revision"] == gated.git("rev-parse", "HEAD")


@pytest.mark.parametrize(
    "name", ["text", "concise", "json", "sarif", "github", "junit", "markdown"]
)
def test_an_allowance_is_listed_with_its_reason(gated, name):
    gated.commit(message="Grow\n\nChangelint-Allow: team/small config.yaml -- agreed on Monday")
    result = gated.run("check", *GATE, "--format", name)
    assert (result.exit_code, "agreed on Monday" in result.stdout) == (0, True)


def test_an_old_comment_is_named_as_the_reason_why_it_does_not_count(described):
    comment = "# changelint: allow core/immutable-changed -- last year\n"
    described.commit({"config.yaml": f"{comment}name: b\n"})
    described.write({"config.yaml": f"{comment}name: c\n"})
    (finding,) = described.report("--base", "HEAD")["findings"]
    assert finding["related"][-1]["message"] == "this allowance is older than the change"


def test_a_later_trailer_supplies_the_reason(gated):
    gated.commit(message="Grow\n\nChangelint-Allow: team/small config.yaml")
    gated.commit(message="Explain\n\nChangelint-Allow: team/small config.yaml -- agreed")
    assert gated.findings() == []


def test_a_trailer_with_part_of_an_address_is_pointed_out(described):
    namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n"
    described.commit({"a.yaml": namespace % "shop", "b.yaml": namespace % "work"})
    message = "Drop\n\nChangelint-Allow: core/data-removed shop -- closed"
    described.commit({"a.yaml": None, "b.yaml": None}, message)
    shop, work = described.report("--base", "HEAD~")["findings"]
    assert [(one["file"], one["line"], one["message"]) for one in shop["related"]] == [
        ("COMMIT_MESSAGE", 3, "this trailer names shop, not Namespace shop")
    ]
    assert work["related"] == []
