import json
import os
import re
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from changelint import Allowed, CannotCheck, Finding, Location, Related, Report, Summary, Unchecked
from changelint.plugins.hooks import Style
from changelint.plugins.registry import registry

CHANGE = """
    size: big
    name: b
    id: 7  # changelint: allow core/computed-written -- restored
"""


@pytest.fixture
def changed(described):
    return described.write({"config.yaml": CHANGE})


def printed(project, name, *arguments):
    return project.run("check", "--format", name, *arguments).stdout


def test_sarif_has_places_related_places_and_suppressions(changed):
    (run,) = json.loads(printed(changed, "sarif"))["runs"]
    invalid, refused, allowed = run["results"]
    assert run["tool"]["driver"]["rules"][refused["ruleIndex"]]["id"] == "core/immutable-changed"
    assert refused["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "config.yaml", "uriBaseId": "SRCROOT"},
        "region": {"startLine": 2, "startColumn": 7, "endLine": 2, "endColumn": 8},
    }
    before = refused["relatedLocations"][0]["physicalLocation"]
    assert (before["artifactLocation"]["uriBaseId"], before["region"]["startLine"]) == (
        "OLDROOT",
        1,
    )
    assert allowed["suppressions"][0]["justification"] == "restored"
    assert "suppressions" not in invalid


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA names no schema file")
def test_sarif_is_valid(changed):
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    changed.write({"a b#%é.config.yaml": "id: 1\n", "notes.txt": ""})
    jsonschema.validate(json.loads(printed(changed, "sarif", ".", "notes.txt")), schema)
    jsonschema.validate(json.loads(render("sarif", "[a](b) {0}")), schema)


def test_fingerprints_outlive_moved_lines_and_differ_between_findings(changed):
    def stamps():
        results = json.loads(printed(changed, "sarif"))["runs"][0]["results"]
        return {result["partialFingerprints"]["changelint/v1"] for result in results}

    ports = "ports: [{number: 200}, {number: 200}]\n"
    changed.write({"config.yaml": f"size: big\nname: b\n{ports}"})
    before = stamps()
    changed.write({"config.yaml": f"# moved\n{ports}name: b\n\nsize: big\n"})
    assert stamps() == before
    assert len(before) == 4


def test_github_annotates_from_the_top_of_the_repository(described):
    described.write({"sub/a,b.config.yaml": "size: big\n"})
    described.root /= "sub"
    assert (
        printed(described, "github")
        .splitlines()[0]
        .startswith(
            "::error title=core/invalid-value,file=sub/a%2Cb.config.yaml,line=1,endLine=1,col=7,"
            "endColumn=10::a,b.config.yaml:1:7: size must be"
        )
    )


def test_gitlab_lists_what_is_not_allowed(changed):
    issues = json.loads(printed(changed, "gitlab"))
    assert [(issue["check_name"], issue["severity"], issue["location"]) for issue in issues] == [
        ("core/invalid-value", "critical", {"path": "config.yaml", "lines": {"begin": 1}}),
        ("core/immutable-changed", "critical", {"path": "config.yaml", "lines": {"begin": 2}}),
    ]


@pytest.mark.parametrize(("fail_on", "failures"), [("error", "2"), ("warning", "3")])
def test_junit_fails_what_fails_the_run(changed, fail_on, failures):
    changed.write({"b.config.yaml": "size: 1  # changelint: allow no/rule -- why\n"})
    suites = ElementTree.fromstring(printed(changed, "junit", "--fail-on", fail_on))
    assert (suites.get("tests"), suites.get("failures"), suites.get("skipped")) == (
        "4",
        failures,
        "1",
    )


def test_markdown_leads_with_what_is_refused_replaced_and_deleted(described):
    namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n"
    described.commit({"config.yaml": "name: a\nregion: eu\n", "namespace.yaml": namespace})
    described.write({"config.yaml": "size: big\nregion: us\nname: b\n", "namespace.yaml": None})
    headings = re.findall("(?m)^### (.*)", printed(described, "markdown", "--base", "HEAD"))
    assert headings == ["Refused (1)", "Replaced (1)", "Deleted (1)", "Findings (1)"]


def test_markdown_sets_values_and_quoted_commands_as_code():
    summary = render("markdown", 'Set a.b to "x y": the pods\' `git fetch origin`.')
    assert """Help: Set `a.b` to `"x y"`: the pods' `git fetch origin`.\n""" in summary


def test_markdown_fits_in_a_comment(described):
    described.write({"config.yaml": {"name": "a", "ports": [{"number": 200}] * 900}})
    summary = printed(described, "markdown")
    assert len(summary) < 65_536
    assert re.search(r"- and \d+ more", summary)


def test_one_run_writes_several_formats(changed):
    result = changed.run("check", "--format", "sarif=out/a.sarif", "--format", "junit=b.xml")
    assert result.exit_code == 1
    assert result.stdout.startswith("error[core/invalid-value]")
    assert json.loads((changed.root / "out/a.sarif").read_text())["version"] == "2.1.0"
    assert ElementTree.parse(changed.root / "b.xml").getroot().get("failures") == "2"
    clash = changed.run("check", "--format", "sarif", "--format", "json")
    assert (clash.exit_code, "cannot share standard output" in clash.stderr) == (2, True)


def test_a_run_that_cannot_start_leaves_no_passing_report(changed):
    files = ("--format", "junit=a.xml", "--format", "sarif=a.sarif", "--format", "markdown=a.md")
    assert changed.run("check", "--base", "nowhere", *files).exit_code == 2
    assert ElementTree.parse(changed.root / "a.xml").getroot().get("errors") == "1"
    assert '"executionSuccessful": false' in (changed.root / "a.sarif").read_text()
    assert "### Could not check (1)" in (changed.root / "a.md").read_text()


def render(name, text):
    """A report with `text` wherever a checked file can put any."""
    where = Location(f"{text}.yaml", 1, 1, 1, 2)
    finding = Finding("a/b", "error", "policy", text, text, where, text, (text,))
    finding = finding._replace(related=(Related(where, text),), excerpt=((1, text),), summary=text)
    report = Report(
        (finding,),
        (Allowed(finding, text, "comment"),),
        (Unchecked(where, text),),
        (CannotCheck(text, where),),
        Summary(1, 1, 1, text),
    )
    return registry().named("reporters")[name](report, Style(verbose=True))


PIECES = ["\n", "\r", "::notice::", "##[error]", "\x1b[2J", "`", "``", "<b>", "</details>", "@team"]
PIECES += [
    "[a](http://b)",
    "#1",
    "%0A",
    " ",
    "*",
    "\\",
    "\0",
    "\udc80",
    '"',
    "]]>",
    "www.a.b",
    "x",
    ":",
    ".",
]
MARKUP = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
quickly = settings(max_examples=50, derandomize=True, deadline=None)


@pytest.mark.parametrize("name", sorted(registry().named("reporters")))
@quickly
@given(MARKUP)
def test_users_text_is_no_command_and_no_escape(name, text):
    output = render(name, text)
    assert not re.search(r"[\0-\t\v-\x1f\ud800-\udfff]|##\[", output)
    commands = [line for line in output.split("\n") if line.lstrip().startswith("::")]
    assert len(commands) == (4 if name == "github" else 0)
    if name == "junit":
        assert len(ElementTree.fromstring(output).findall(".//testcase")) == 4


@quickly
@given(MARKUP)
def test_users_text_is_no_markup(text):
    def structure(markdown):
        blocks = MarkdownIt("commonmark").parse(markdown)
        inline = [child for block in blocks for child in block.children or ()]
        prose = "".join(child.content for child in inline if child.type == "text")
        assert not re.search(r"[@#<\[]|www\.|://", prose)
        kinds = [child.type for child in inline if child.type not in ("text", "code_inline")]
        return [block.type for block in blocks], kinds

    assert structure(render("markdown", text)) == structure(render("markdown", "plain"))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("data: {a: aHVudGVyMg=}  # hunter2", ["data: {a: ***********}  *********"]),
        ("stringdata: {a: hunter2}", ["stringdata: ************"]),
    ],
)
def test_a_frame_hides_what_stands_beside_a_secret(project, written, shown):
    secret = f"apiVersion: v1\nkind: Secret\nmetadata: {{name: a}}\n{written}\n"
    assert (
        re.findall(r"(?m)^4 \| (.*)", printed(project.write({"a.yaml": secret}), "text")) == shown
    )


def test_a_misspelt_secret_is_hidden_from_other_findings_on_its_line(project):
    secret = "{apiVersion: v1, kind: Secret, metadata: {name: A}, stringdata: {a: hunter2}}"
    output = printed(project.write({"a.yaml": secret}), "text")
    assert (output.count("stringdata: ***"), "hunter2" in output) == (2, False)
