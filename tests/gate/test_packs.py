import json
import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/packs"
CRITICAL = "name: checkout\ntier: 1\n"
UNPAGED = ["service.yaml:2:7 error catalog/paged"]


@pytest.mark.parametrize("kind", ["folder", "git"])
def test_the_example_packs_pass(project, kind):
    result = project.run("rules", "test", str(EXAMPLES / kind))
    assert (result.exit_code, result.stdout.endswith(" 0 failed\n")) == (0, True)


def test_a_pack_carries_overlays(project):
    namespace = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  labels:\n    {}: {}\n"
    sides = {f"{s}/a.yaml": namespace.format("example.com/cost-center", s) for s in ("old", "new")}
    found = project.write(sides).findings("new", "--old", "old", "--pack", str(EXAMPLES / "folder"))
    assert "new/a.yaml:6:30 error core/immutable-changed" in found


def test_settings_change_severity_and_parameters_for_each_path(project):
    shutil.copytree(EXAMPLES / "git", project.root / "policy")
    settings = """
        packs: [policy]
        overrides:
          - files: [bank/]
            rules: {catalog/paged: {severity: warning, params: {tier: 2}}}
    """
    services = {f"{team}/service.yaml": "name: a\ntier: 2\n" for team in ("bank", "blog")}
    project.write({"changelint.yaml": settings, "other.yaml": "tier: x", **services})
    assert project.findings() == ["bank/service.yaml:2:7 warning catalog/paged"]


@pytest.fixture
def upstream(project, tmp_path_factory):
    """A repository with the pack in a folder, at the tag v1."""
    remote = type(project)(tmp_path_factory.mktemp("upstream"))
    shutil.copytree(EXAMPLES / "git", remote.root / "packs/catalog")
    remote.commit().git("tag", "v1")
    remote.add = ("packs", "add", remote.root.as_uri(), "--path", "packs/catalog", "--rev")
    project.write({"service.yaml": CRITICAL})
    return remote


def forget_fetched():
    shutil.rmtree(os.environ["CHANGELINT_CACHE"])


def test_a_git_pack_stays_pinned_when_its_tag_moves(project, upstream):
    project.run(*upstream.add, "v1")
    (pin,) = json.loads((project.root / "changelint.lock").read_text())["packs"]
    assert pin["commit"] == upstream.git("rev-parse", "v1")
    upstream.commit({"packs/catalog/paged.yaml": None}).git("tag", "--force", "v1")
    forget_fetched()
    missing = project.run("check")
    assert (missing.exit_code, "Run `changelint packs fetch`" in missing.stderr) == (2, True)
    project.run("packs", "fetch")
    assert project.findings() == UNPAGED
    project.run("packs", "fetch", "--update")
    assert project.findings() == []


def test_adding_it_again_changes_the_revision(project, upstream):
    project.write({"changelint.yaml": "# ours\nversion: 1  # kept\n"}).run(*upstream.add, "v1")
    short = upstream.commit({"packs/catalog/paged.yaml": None}).git("rev-parse", "--short", "HEAD")
    assert project.run(*upstream.add, short).exit_code == 0
    assert project.findings() == []
    assert (project.root / "changelint.yaml").read_text().startswith("# ours\nversion: 1  # kept\n")


def test_an_altered_cache_is_refused_and_fetched_again(project, upstream):
    project.run(*upstream.add, "v1")
    (cached,) = Path(os.environ["CHANGELINT_CACHE"]).glob("packs/*")
    cached.write_text(cached.read_text().replace("severity: error", "severity: info"))
    result = project.run("check")
    assert (result.exit_code, "is not what changelint.lock pins" in result.stderr) == (2, True)
    project.run("packs", "fetch")
    assert project.findings() == UNPAGED


def test_content_that_differs_from_the_lock_is_refused(project, upstream):
    project.run(*upstream.add, "v1")
    lock = json.loads((project.root / "changelint.lock").read_text())
    lock["packs"][0]["sha256"] = "0" * 64
    result = project.write({"changelint.lock": lock}).run("packs", "fetch")
    assert (result.exit_code, "does not have the hash" in result.stderr) == (2, True)


def test_the_gate_fetches_the_bases_pin_and_writes_no_lock(project, upstream):
    project.run(*upstream.add, "v1")
    project.commit().write({"changelint.lock": None})
    forget_fetched()
    assert project.run("packs", "fetch", "--trust-base").exit_code == 0
    rules = [finding.split()[-1] for finding in project.findings("--trust-base")]
    assert rules == ["core/gate-broken", "core/gate-changed", "catalog/paged"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--rev", "v9"), "cannot fetch"),
        (("--rev", "abcdef12"), "has no commit abcdef12"),
        (("--rev", "v1"), "is no pack"),
        ((), "give --rev"),
    ],
)
def test_what_cannot_be_added_leaves_no_trace(project, upstream, arguments, complaint):
    result = project.run("packs", "add", upstream.root.as_uri(), *arguments)
    assert (result.exit_code, complaint in result.stderr) == (2, True)
    assert not list(project.root.glob("changelint.*"))


def test_a_git_pack_is_only_its_data(project, upstream):
    (upstream.root / "packs/catalog/link.yaml").symlink_to("paged.yaml")
    upstream.commit({"packs/catalog/plugin.py": "raise SystemExit(9)"})
    project.run(*upstream.add, "main")
    (cached,) = Path(os.environ["CHANGELINT_CACHE"]).glob("packs/*")
    assert list(json.loads(cached.read_text())) == [
        "pack.yaml",
        "paged.yaml",
        "schemas/service.yaml",
    ]


def test_a_python_pack_adds_a_platform_and_a_function(project, install, shell):
    project.commit(
        {"changelint.yaml": "packs: [installed: cron]", "db.crontab": "0 3 * * * dump\n"}
    )
    project.write({"db.crontab": "MAILTO=ops\n*/5 3 * * * dump\n"})
    assert "no installed package has the pack cron" in project.run("check").stderr
    site = os.pathsep.join([str(install(EXAMPLES / "python")), *sys.path])
    done = shell("changelint rules test cron; changelint check --format concise", PYTHONPATH=site)
    assert done.stdout.splitlines()[:2] == [
        "1 rule, 2 examples, 0 failed",
        "db.crontab:2:1: error: it would run 12 times an hour, up from 1 [cron/sudden-load]",
    ]


def test_the_documented_plugin(described, install, shell, tmp_path_factory):
    page, package = (ROOT / "docs/plugins.md").read_text(), tmp_path_factory.mktemp("plugin")
    for name, language in (("changelint_csv.py", "python"), ("pyproject.toml", "toml")):
        (package / name).write_text(page.partition(f"```{language}\n")[2].partition("```")[0])
    described.write({"config.yaml": "name: b\n"})
    done = shell("changelint check --format csv", PYTHONPATH=install(package))
    assert done.stdout == "config.yaml:1:7,core/immutable-changed,rejected\n"


def test_settings_under_a_mistaken_name_are_no_pass(project):
    assert project.write({"changelint.yml": "lint: {script: [make]}"}).run("check").exit_code == 0
    result = project.write({"changelint.yml": "packs: [policy]"}).run("check")
    assert (result.exit_code, "Name it changelint.yaml" in result.stderr) == (2, True)


def test_a_folder_outside_the_repository_is_added_through_git(project):
    result = project.run("packs", "add", str(EXAMPLES / "folder"))
    assert (result.exit_code, "give --rev" in result.stderr) == (2, True)
