import json
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from changelint.model.text import Source
from changelint.schemas.own_files import read_one
from tests.docs.rule_reference import PAGE, reference

ROOT = Path(__file__).parents[2]
GROUPS = ("packs", "rules", "schema")
COMMANDS = ("baseline", "check", "init", "lsp", *GROUPS)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_readme_shows_what_its_first_command_prints(project):
    shutil.copytree(ROOT / "examples/shop", project.root / "examples/shop")
    arguments = shlex.split(blocks("README.md", "sh")[0].rpartition("/changelint ")[2])
    result = project.run(*arguments)
    assert (result.exit_code, result.stdout) == (1, blocks("README.md", "text")[0])


def test_the_readme_calls_the_api(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(blocks("README.md", "python")[0], {})
    assert capsys.readouterr().out == "examples/shop/new/api.yaml:9:12 rejected\n"


def test_the_documented_rule_passes_its_examples(project):
    rule = blocks("docs/rules.md", "yaml")[0]
    project.write({"acme/pack.yaml": "{name: acme, version: 1}", "acme/keep-replicas.yaml": rule})
    result = project.run("rules", "test", "acme")
    assert (result.exit_code, "2 examples" in result.stdout) == (0, True), result.output


def test_the_documented_keywords_and_overlay_load(project):
    schema, overlay = blocks("docs/keywords.md", "yaml")
    project.write({"schema.yaml": schema, "old/a.yaml": "name: a", "new/a.yaml": "name: b"})
    project.write({"overlay.yaml": overlay, "changelint.yaml": "overlays: [overlay.yaml]"})
    shutil.copy(ROOT / "examples/shop/old/api.yaml", project.root / "new")
    found = project.findings("new", "--old=old", "--schema=schema.yaml")
    assert found == ["new/a.yaml:1:7 error core/immutable-changed"]


def blocks_with(keys):
    """The YAML examples of any page that have one of these keys at the top."""
    return [
        pytest.param(text, id=f"{page.name}-{number}")
        for page in PAGES
        for number, text in enumerate(blocks(page, "yaml"))
        if re.search(rf"(?m)^({keys}):", text)
    ]


@pytest.mark.parametrize("text", blocks_with("packs|rules|schemas|exclude|helm|terraform"))
def test_documented_settings_are_valid(text):
    assert read_one(Source("changelint.yaml", text.encode()), "settings")


@pytest.mark.parametrize("text", blocks_with("require|when"))
def test_documented_rules_load(project, text):
    rule = text if "summary:" in text else f"summary: A part\nseverity: info\n{text}"
    project.write({"acme/pack.yaml": "{name: acme, version: 1}", "acme/shown.yaml": rule})
    assert "acme/shown" in project.run("rules", "list", "--pack=acme").stdout


def test_the_documented_pack_describes_its_files(project):
    project.write({"p/pack.yaml": blocks("docs/packs.md", "yaml")[0]})
    project.write({"p/schemas/service.yaml": "required: [a]", "services/a/service.yaml": "b: 1"})
    assert project.findings("--pack=p") == ["services/a/service.yaml:1:1 error core/invalid-value"]


def test_the_documented_export_applies(project):
    resource = 'resource "random_id" "a" {\n  byte_length = %d\n}\n'
    project.write({"old/main.tf": resource % 1, "new/main.tf": resource % 2})
    project.write({"random.json": blocks("docs/keywords.md", "json")[0]})
    (finding,) = project.report("new", "--old=old", "--schema=random.json")["findings"]
    assert (finding["line"], finding["effect"]) == (2, "replaced")


def test_the_documented_json_report_has_the_keys_of_a_real_one(project):
    def keys(report):
        finding = report["findings"][0]
        parts = report, report["summary"], finding, finding["related"][0]
        return [part.keys() - {"fix"} for part in parts]

    project.commit({"a.yaml": (ROOT / "examples/shop/old/api.yaml").read_bytes()})
    project.write({"a.yaml": (ROOT / "examples/shop/new/api.yaml").read_bytes()})
    assert keys(json.loads(blocks("docs/reports.md", "json")[0])) == keys(project.report())


def test_the_documented_comment_and_trailer_allow(project):
    claim = (
        "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: cache, namespace: shop}}"
    )
    schema = "properties: {size: {immutable: {effect: replaced}}}"
    project.commit({"claim.yaml": claim, "a.yaml": "size: 1", "s.yaml": schema})
    comment = blocks("docs/ci.md", "yaml")[0]
    trailer = re.search("Changelint-Allow: .*", (ROOT / "docs/ci.md").read_text())[0]
    project.commit({"claim.yaml": None, "a.yaml": f"{comment}size: 2"}, f"Move\n\n{trailer}")
    report = project.report("--base=HEAD~", "--schema=s.yaml")
    assert [one["by"] for one in report["allowed"]] == ["comment", "trailer"]


def test_the_action_and_the_hook_are_as_documented():
    load, page = YAML(typ="safe").load, (ROOT / "docs/ci.md").read_text()
    _, steps, config = map(load, blocks("docs/ci.md", "yaml"))
    others = re.findall(r"`([\w-]+)`", page.partition("Its other inputs")[2].partition("\n\n")[0])
    assert {*steps[1]["with"], *others} == load(ROOT / "action.yml")["inputs"].keys()
    (hook,) = load(ROOT / ".pre-commit-hooks.yaml")
    assert config["repos"][0]["hooks"] == [{"id": hook["id"]}]


def test_documented_commands_and_their_options_exist(project):
    text = "".join(page.read_text() for page in PAGES).replace("\\\n", " ")
    commands = re.findall(
        r"(?m)(?:`|^(?:    |\$ )?)changelint ([a-z]+)( [a-z]+\b)?([^`#\n|]*)", text
    )
    code = [one for one in commands if one[0] in COMMANDS]
    assert len(code) > 40
    for command, more, rest in code:
        words = (command, more.strip()) if more and command in GROUPS else (command,)
        result = project.run(*words, "--help")
        unknown = set(re.findall(r" (--?[a-z][\w-]*)", rest)) - set(
            re.findall(r"-[\w-]+", result.stdout)
        )
        assert (result.exit_code, unknown) == (0, set()), (words, rest)


def test_documented_rule_ids_exist(project):
    known = {line.split()[0] for line in project.run("rules", "list").stdout.splitlines()}
    packs = "|".join({rule.partition("/")[0] for rule in known})
    text = "".join(page.read_text() for page in PAGES)
    named = set(re.findall(rf"[`\[]((?:{packs})/[a-z-]+)[`\]]", text))
    assert named and named - known == set()


def test_the_rule_reference_is_current():
    assert PAGE.read_text() == reference(), "run python -m tests.docs.rule_reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_wheel_carries_its_rules_and_schemas(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    shop = ROOT / "examples/shop"
    # The working folder comes first on the module path, so this is the wheel's copy.
    check = [sys.executable, "-m", "changelint", "check", shop / "new", "--old", shop / "old"]
    done = subprocess.run(check, cwd=tmp_path / "site", capture_output=True, text=True)
    assert (done.returncode, "core/immutable-changed" in done.stdout) == (1, True), done.stderr
