import json
import subprocess

import pytest

CHANGED = "error core/immutable-changed"


def binding(role="view", name="readers", version="v1"):
    return f"""
        apiVersion: rbac.authorization.k8s.io/{version}
        kind: ClusterRoleBinding
        metadata:
          name: {name}
        roleRef:
          apiGroup: rbac.authorization.k8s.io
          kind: ClusterRole
          name: {role}
    """


@pytest.fixture
def branch(project):
    project.commit({"app/binding.yaml": binding()})
    project.git("switch", "--create", "work")
    return project


@pytest.mark.parametrize("state", ["unstaged", "staged", "committed"])
def test_every_kind_of_edit_counts(branch, state):
    branch.write({"app/binding.yaml": binding("edit")})
    if state != "unstaged":
        branch.commit() if state == "committed" else branch.git("add", "--all")
    report = branch.report()
    (finding,) = report["findings"]
    base = branch.git("rev-parse", "main")
    assert (finding["file"], finding["line"], finding["column"]) == ("app/binding.yaml", 8, 9)
    assert '"view" to "edit"' in finding["message"]
    assert [(r["line"], r["revision"]) for r in finding["related"]] == [(8, base)]
    assert report["summary"] == {
        "files": 1,
        "resources": 1,
        "compared": 1,
        "base": f"main ({base[:8]})",
    }


def test_the_base_is_the_merge_base_not_the_tip(branch):
    branch.git("switch", "main")
    branch.commit({"app/binding.yaml": binding("edit")})
    tip = branch.git("rev-parse", "HEAD")
    branch.git("switch", "work")
    assert branch.findings() == branch.findings("--base=main") == []
    assert branch.findings(f"--base={tip}") == [f"app/binding.yaml:8:9 {CHANGED}"]


@pytest.mark.parametrize("arguments", [(), ("--changed",), ("rbac/moved.yaml",), ("rbac",)])
def test_a_resource_that_moved_to_an_untracked_file_is_the_same(branch, arguments):
    branch.write({"app/binding.yaml": None, "rbac/moved.yaml": binding("edit")})
    assert branch.findings(*arguments) == [f"rbac/moved.yaml:8:9 {CHANGED}"]


def test_a_newer_api_version_is_the_same_resource(project):
    project.commit({"a.yaml": binding(version="v1beta1")}).write({"a.yaml": binding("edit")})
    assert project.findings() == [f"a.yaml:8:9 {CHANGED}"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("clusters/prod/a.yaml", "clusters/staging/a.yaml"),
        ("clusters/eu/a.yaml", "clusters/us/a.yaml"),
        ("api-prod.yaml", "api-staging.yaml"),
    ],
)
def test_namesakes_in_other_environments_never_pair(project, old, new):
    project.commit({old: binding()}).write({old: None, new: binding("edit")})
    assert project.findings() == [f"{old}:1:1 warning core/removed"]


def test_a_copy_is_new_while_the_original_stays(branch):
    assert branch.write({"other/binding.yaml": binding("edit")}).findings() == []


def test_moves_pair_with_the_nearest_and_a_tie_with_none(project):
    project.commit({"a/x.yaml": binding("view"), "b/x.yaml": binding("edit")})
    project.write({"a/x.yaml": None, "b/x.yaml": None})
    project.write({"a/y.yaml": binding("view"), "b/y.yaml": binding("admin")})
    assert project.findings() == [f"b/y.yaml:8:9 {CHANGED}"]
    project.write({"a/y.yaml": None, "b/y.yaml": None, "c/y.yaml": binding("admin")})
    assert project.findings() == []


def test_changed_leaves_out_what_did_not_change(project):
    project.commit({"old.yaml": binding("1"), "new.yaml": binding(name="other")})
    project.write({"new.yaml": binding("edit", "other")})
    assert "old.yaml:8:9 error core/invalid-value" in project.findings()
    assert project.findings("--changed") == [f"new.yaml:8:9 {CHANGED}"]


def test_a_file_that_no_longer_parses_removes_nothing(branch):
    branch.write({"app/binding.yaml": "a: [\n"})
    assert branch.findings() == ["app/binding.yaml:2:1 error core/syntax-error"]


def test_a_malformed_old_side_is_listed(project):
    project.commit({"a.yaml": binding() + "    x: [\n"}).write({"a.yaml": binding("edit")})
    report = project.report()
    assert (report["findings"], report["summary"]["compared"]) == ([], 0)
    assert "old side cannot be read" in report["unchecked"][0]["reason"]


def test_paths_are_relative_to_the_working_folder(branch):
    branch.write({"app/binding.yaml": binding("edit"), "docs/README": ""})
    branch.root /= "docs"
    assert branch.findings("../app") == [f"../app/binding.yaml:8:9 {CHANGED}"]


@pytest.mark.parametrize("fetched_base", [False, True])
def test_a_shallow_clone_is_told_the_fetch_that_cures_it(branch, tmp_path_factory, fetched_base):
    branch.commit({"app/binding.yaml": binding("edit")})
    clone = tmp_path_factory.mktemp("clone")
    more = ["--no-single-branch"] if fetched_base else []
    branch.git("clone", "--depth=1", "--branch=work", *more, branch.root.as_uri(), str(clone))
    branch.root = clone
    result = branch.run("check", "--base=origin/main")
    assert (result.exit_code, result.stdout) == (2, "")
    subprocess.run(result.stderr.split("`")[1].split(), cwd=clone, check=True, capture_output=True)
    assert branch.findings("--base=origin/main") == [f"app/binding.yaml:8:9 {CHANGED}"]


def test_outside_a_repository_the_summary_says_so(project):
    result = project.write({"a.yaml": binding()}).run("check")
    assert (result.exit_code, "no change was checked" in result.stdout) == (0, True)


def test_old_takes_a_file_or_a_folder(project):
    project.write({"v1/a.yaml": binding(), "v2/a.yaml": binding("edit"), "b.yaml": binding()})
    for arguments in [("v2", "--old=v1"), ("v2/a.yaml", "--old=v1"), ("v2/a.yaml", "--old=b.yaml")]:
        assert project.findings(*arguments) == [f"v2/a.yaml:8:9 {CHANGED}"]


ALLOW = "# changelint: allow core/immutable-changed -- recreated by hand"


def test_an_allow_comment_counts_only_in_the_change_that_adds_it(project):
    project.commit({"a.yaml": binding()}).write({"a.yaml": binding(f"edit {ALLOW}")})
    report = project.report()
    assert report["findings"] == []
    assert [(a["line"], a["reason"]) for a in report["allowed"]] == [(8, "recreated by hand")]
    project.commit().write({"a.yaml": binding(f"admin {ALLOW}")})
    assert project.findings() == [f"a.yaml:8:9 {CHANGED}"]


def test_a_trailer_since_the_base_allows_a_removal(branch):
    trailer = "Changelint-Allow: core/removed ClusterRoleBinding readers -- unused"
    branch.commit({"app/binding.yaml": None}, f"Drop the binding\n\n{trailer}")
    report = branch.report()
    assert (report["findings"], [a["by"] for a in report["allowed"]]) == ([], ["trailer"])


@pytest.mark.parametrize(
    ("cloning", "arguments"),
    [
        ((), ("--base=main",)),
        (("--origin=upstream",), ()),
        (("--origin=upstream",), ("--base=main",)),
        (("--depth=1",), ("--base=main",)),
        (("--single-branch", "--origin=upstream"), ()),
    ],
)
def test_a_clone_finds_the_target_among_its_remotes_branches(
    branch, tmp_path_factory, cloning, arguments
):
    branch.commit({"app/binding.yaml": binding("edit")}).git("switch", "main")
    clone = tmp_path_factory.mktemp("clone")
    branch.git("clone", "--branch=work", *cloning, branch.root.as_uri(), str(clone))
    branch.root = clone
    if {"--depth=1", "--single-branch"}.intersection(cloning):
        branch.git(*branch.run("check", *arguments).stderr.split("`")[1].split()[1:])
        arguments = ("--base=main",)
    assert branch.findings(*arguments) == [f"app/binding.yaml:8:9 {CHANGED}"]


@pytest.mark.parametrize(
    ("base", "advice"),
    [("main...HEAD", "its start alone: main."), ("mian", "Name the base with --base")],
)
def test_no_fetch_is_advised_where_none_would_help(branch, base, advice):
    result = branch.run("check", "--base", base)
    assert (result.exit_code, advice in result.stderr, "fetch" in result.stderr) == (2, True, False)


def test_a_submodule_is_listed_as_unchecked(branch, tmp_path_factory):
    inner = branch.root.as_uri()
    branch.git("switch", "main")
    branch.root = tmp_path_factory.mktemp("outer")
    branch.commit().git("-c", "protocol.file.allow=always", "submodule", "add", inner, "shared")
    branch.commit()

    def unchecked(*arguments):
        return [note["file"] for note in branch.report(*arguments)["unchecked"]]

    assert (unchecked(), unchecked("--changed")) == (["shared"], [])
    branch.write({"shared/app/binding.yaml": binding("edit")})
    branch.git("-C", "shared", "commit", "--all", "--message=change")
    assert unchecked("--changed") == ["shared"]
    assert branch.findings("shared") == [f"shared/app/binding.yaml:8:9 {CHANGED}"]


def test_many_old_sides_are_told_apart_and_a_lost_one_is_no_pass(project):
    names = [f"f{number:03}.yaml" for number in range(700)]
    project.commit({name: binding(f"was-{name}", name) for name in names})
    lost = project.git("rev-parse", f"HEAD:{names[401]}")
    project.write({name: binding("edit", name) for name in names}).git("add", "--all")
    (project.root / ".git/objects" / lost[:2] / lost[2:]).unlink()
    result = project.run("check", "--format=json", "--jobs=2")
    findings = json.loads(result.stdout)["findings"]
    assert [one["file"] for one in findings] == names[:401] + names[402:]
    assert all(f'"was-{one["file"]}" to' in one["message"] for one in findings)
    assert (result.exit_code, f"this clone lacks {names[401]}" in result.stderr) == (2, True)


@pytest.mark.parametrize("arguments", [["--changed"], ["app/api.yaml"], ["app"], []])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_is_not_checked_still_counts_as_context(project, arguments, encoding):
    target = "{maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: a}}"
    scaler = f"apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nspec: {target}\n"
    project.commit({"hpa.yaml": f"{scaler}metadata: {{name: a}}".encode(encoding)})
    workload = "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: a}\nspec: {replicas: 2}"
    found = project.write({"app/api.yaml": workload}).findings(*arguments)
    assert "app/api.yaml:4:18 warning kubernetes/autoscaled-replicas" in found


def test_a_warning_from_git_does_not_fail_a_search(branch):
    branch.commit({".gitattributes": "!a text", "app/binding.yaml": binding()})
    workload = "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: a}\nspec: {replicas: 2}"
    assert branch.write({"api.yaml": workload}).report("api.yaml")["summary"]["resources"] == 1
