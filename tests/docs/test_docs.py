import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.docs.rule_reference import PAGE, reference

ROOT = Path(__file__).parents[2]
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
