"""What init writes, the action and the hook, each run as its host would run it."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[2]
INSTALL = ("--install", "changelint @ git+https://example.com/changelint@v1")
CLAIM = """
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {{name: {name}}}
    spec:
      storageClassName: {storage}
      accessModes: [ReadWriteOnce]
      resources: {{requests: {{storage: 1Gi}}}}
"""
OLD_FAULT = "{apiVersion: v1, kind: ConfigMap, metadata: {name: old}, dta: {}}\n"


def claim(storage):
    return {"claim.yaml": CLAIM.format(name="data", storage=storage)}


def load(path):
    return YAML(typ="safe").load(path)


@pytest.fixture
def legacy(project):
    return project.commit({**claim("slow"), "other-team.yaml": OLD_FAULT})


@pytest.fixture
def runner(tmp_path_factory):
    return tmp_path_factory.mktemp("runner")


def pull_request(project, runner, files):
    """Commits the files on a branch, and gives the variables of both hosts' runners."""
    project.commit().git("update-ref", "refs/remotes/origin/main", "HEAD")
    project.git("switch", "--create", "topic")
    project.commit(files)
    github = {"GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": runner / "summary.md"}
    return github, {"CI_MERGE_REQUEST_DIFF_BASE_SHA": project.git("rev-parse", "main")}


def test_init_looks_at_the_repository(project):
    shutil.copytree(ROOT / "examples/packs/git", project.root / "tools/rules")
    project.commit({"a/testdata/b.yaml": OLD_FAULT, "st2/pack.yaml": "ref: st2", **claim("slow")})
    project.git("branch", "--move", "develop")
    assert "Found 1 resource in 1 file. No findings." in project.run("init", *INSTALL).stdout
    assert load(project.root / "changelint.yaml") == {
        "version": 1,
        "base": "develop",
        "exclude": ["testdata/"],
        "packs": ["tools/rules"],
    }
    workflow = load(project.root / ".github/workflows/changelint.yml")
    assert workflow["on"]["push"] == {"branches": ["develop"]}


def test_init_again_changes_nothing(legacy):
    legacy.run("init", *INSTALL)
    legacy.commit({"new.yaml": OLD_FAULT.replace("old", "new")})
    assert legacy.run("init").exit_code == 0
    assert legacy.git("status", "--short") == ""


def test_the_github_job_installs_this_copy_and_gates(legacy, runner, checkout, install, shell):
    site = install(checkout)
    assert shell("changelint init", PYTHONPATH=site).returncode == 0
    steps = load(legacy.root / ".github/workflows/changelint.yml")["jobs"]["changelint"]["steps"]
    installing, *checking = (step["run"] for step in steps if "run" in step)
    github, _ = pull_request(legacy, runner, claim("fast") | {"changelint.yaml": "exclude: ['*']"})
    wheel = shell(f"pip() {{ echo $2; }}\n{installing}").stdout.split()[-1]
    done = shell("".join(checking), PYTHONPATH=install(legacy.root / wheel), **github)
    assert done.returncode == 1
    assert re.findall(r"(?m)^::(\w+) .*?file=(.*?),line=(\d+)", done.stdout) == [
        ("warning", "changelint.yaml", "1"),
        ("error", "claim.yaml", "5"),
    ]
    assert "### Refused (1)" in (runner / "summary.md").read_text()


@pytest.mark.parametrize(
    ("files", "code"), [({"other-team.yaml": f"#\n{OLD_FAULT}"}, 0), (claim("fast"), 1)]
)
def test_the_gitlab_job_fails_only_for_the_change(legacy, runner, shell, files, code):
    legacy.write({".gitlab-ci.yml": "stages: [lint, ship]  # ours\nbuild: {script: [make]}\n"})
    legacy.run("init", *INSTALL)
    assert (legacy.root / ".gitlab-ci.yml").read_text().startswith("stages: [lint, ship]  # ours\n")
    (included,) = load(legacy.root / ".gitlab-ci.yml")["include"]
    job = load(legacy.root / included["local"])["changelint"]
    assert (job["stage"], "rules" in job) == ("lint", False)
    _, gitlab = pull_request(legacy, runner, files)
    assert shell("\n".join(job["script"]), **gitlab).returncode == code
    report = legacy.root / job["artifacts"]["reports"]["codequality"]
    assert len(json.loads(report.read_text())) == code


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_accepts_the_job_and_the_action(legacy):
    legacy.run("init", *INSTALL)
    step = {"uses": "./action", "with": {"sarif-file": "a.sarif", "fail-on": "warning"}}
    workflow = {"on": "push", "jobs": {"a": {"runs-on": "ubuntu-latest", "steps": [step]}}}
    action = (ROOT / "action.yml").read_bytes()
    legacy.write({"action/action.yml": action, ".github/workflows/a.yml": workflow})
    done = subprocess.run(["actionlint"], cwd=legacy.root, capture_output=True, check=False)
    assert (done.returncode, done.stdout) == (0, b"")


def test_the_action_deepens_a_shallow_clone_and_gates(legacy, runner, shell):
    github, _ = pull_request(legacy, runner, claim("fast"))
    legacy.git("clone", "--depth=1", legacy.root.as_uri(), runner / "work")
    (runner / "changelint/bin").mkdir(parents=True)
    (runner / "changelint/bin/changelint").symlink_to(shell("command -v changelint").stdout.strip())
    inputs = {"ARGS": ". --jobs 1", "BASE": "", "FAIL_ON": "error", "SARIF_FILE": "a b.sarif"}
    step = load(ROOT / "action.yml")["runs"]["steps"][-1]
    assert step["env"].keys() == inputs.keys()
    done = shell(step["run"], cwd=runner / "work", RUNNER_TEMP=runner, **inputs, **github)
    assert (done.returncode, ",file=claim.yaml,line=5," in done.stdout) == (1, True)
    assert len(json.loads((runner / "work/a b.sarif").read_text())["runs"][0]["results"]) == 1


def test_the_hook_stops_a_commit_through_pre_commit(legacy, runner, checkout, offline_pip, shell):
    pytest.importorskip("pre_commit")
    source = type(legacy)(checkout).commit()
    hooks = {"repo": str(checkout), "rev": source.git("rev-parse", "HEAD")}
    legacy.commit(
        {".pre-commit-config.yaml": {"repos": [hooks | {"hooks": [{"id": "changelint"}]}]}}
    )
    variables = offline_pip | {"PRE_COMMIT_HOME": runner}
    shell(f"{sys.executable} -m pre_commit install", **variables)
    refused = shell("git rm --quiet claim.yaml; git commit -m Drop", **variables)
    assert (refused.returncode, "error[core/data-removed]" in refused.stdout) == (1, True)
    passed = shell("git reset --hard; touch notes; git add notes; git commit -m Add", **variables)
    assert passed.returncode == 0


def test_the_tutorial(shell):
    """Each `sh` block runs in order. A `text` block after one is what it must print."""
    page = (ROOT / "docs/packs.md").read_text()
    tutorial = page.partition("## Tutorial")[2].partition("\n## ")[0]
    blocks = re.findall(r"(?s)```sh\n(.*?)```(?:\s*```text\n(.*?)```)?", tutorial)
    for commands, expected in blocks:
        # A checkout has no wheel's metadata to copy.
        done = shell(commands.replace("changelint init", "changelint init --install x"))
        assert done.returncode == int("error[" in expected), done.stdout
        pattern = ".*".join(map(re.escape, expected.split("...")))
        assert re.search(pattern, done.stdout), done.stdout
    assert "error[acme/" in "".join(expected for _, expected in blocks)


def test_a_plain_check_imports_none_of_this(legacy):
    command = [sys.executable, "-X", "importtime", "-m", "changelint", "check", "claim.yaml"]
    done = subprocess.run(command, cwd=legacy.root, env=os.environ, capture_output=True, check=True)
    imported = set(re.findall(r"changelint\.([\w.]+)", done.stderr.decode()))
    unused = {"adoption", "fixing", "engine.audit", "engine.baseline", "rules.pins", "sources.ci"}
    assert "engine.checker" in imported
    assert imported.isdisjoint(
        {*unused, "rules.verification", "model.fingerprints", "formats.editing"}
    )


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("changelint-baseline.json", ("baseline",)),
        ("changelint.lock", ("packs", "fetch", "--update")),
        (".github", ("init", *INSTALL)),
        ("policy", ("rules", "new", "acme/first")),
    ],
)
def test_nothing_is_written_through_a_link_out_of_the_repository(legacy, runner, link, command):
    (notes := runner / "notes").write_text("mine")
    (legacy.root / link).symlink_to(notes if link.startswith("changelint") else runner)
    result = legacy.run(*command)
    assert (result.exit_code, "a link leads out of the repository" in result.stderr) == (2, True)
    assert {path: path.read_text() for path in runner.iterdir()} == {notes: "mine"}
