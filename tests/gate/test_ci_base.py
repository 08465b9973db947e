"""The old side under each event, in a history where every wrong choice is another commit."""

import json

import pytest

ZEROS = "0" * 40


@pytest.fixture
def history(project):
    """`topic` has two commits off `fork`, main has gone on to `tip`, and `merge` joins them."""

    def commit(name):
        return project.commit({name: name}).git("rev-parse", "HEAD")

    commits = {"fork": commit("fork")}
    project.git("switch", "--create", "topic")
    commits |= {"first": commit("first"), "topic": commit("topic")}
    project.git("switch", "main")
    commits["tip"] = commit("tip")
    project.git("update-ref", "refs/remotes/origin/main", "main")
    project.git("switch", "--detach")
    project.git("merge", "--no-edit", "topic")
    return commits | {"merge": project.git("rev-parse", "HEAD")}


def github(name, event, **variables):
    event = {"repository": {"default_branch": "main"}} | event
    return {"GITHUB_EVENT_NAME": name, "event": event, **variables}


def gitlab(**variables):
    usual = {"DEFAULT_BRANCH": "main", "COMMIT_BEFORE_SHA": ZEROS, "PIPELINE_SOURCE": "push"}
    return {f"CI_{name}": value for name, value in (usual | variables).items()}


PULL = github(
    "pull_request", {"pull_request": {"head": {"sha": "<topic>"}}}, GITHUB_BASE_REF="main"
)
REQUEST = {
    "PIPELINE_SOURCE": "merge_request_event",
    "MERGE_REQUEST_TARGET_BRANCH_NAME": "main",
    "MERGE_REQUEST_DIFF_BASE_SHA": "<fork>",
}
TOPIC_PUSH = github("push", {"before": "<first>"}, GITHUB_REF="refs/heads/topic")
CASES = {
    "pull request": ("merge", PULL, "tip"),
    "pull request at its head": ("topic", PULL, "fork"),
    "merge queue": (
        "topic",
        github("merge_group", {"merge_group": {"base_sha": "<first>"}}),
        "first",
    ),
    "push to main": (
        "merge",
        github("push", {"before": "<fork>"}, GITHUB_REF="refs/heads/main"),
        "fork",
    ),
    "push to a topic": ("topic", TOPIC_PUSH, "fork"),
    "push to a protected branch": ("topic", TOPIC_PUSH | {"GITHUB_REF_PROTECTED": "true"}, "first"),
    "new branch": (
        "topic",
        github("push", {"before": ZEROS}, GITHUB_REF="refs/heads/topic"),
        "fork",
    ),
    "first push": ("tip", github("push", {"before": ZEROS}, GITHUB_REF="refs/heads/main"), None),
    "by hand": ("topic", github("workflow_dispatch", {}), "fork"),
    "merge request": ("topic", gitlab(**REQUEST, MERGE_REQUEST_TARGET_BRANCH_SHA=""), "fork"),
    "merged result": ("merge", gitlab(**REQUEST, MERGE_REQUEST_TARGET_BRANCH_SHA="<tip>"), "tip"),
    "GitLab's main": ("merge", gitlab(COMMIT_BRANCH="main", COMMIT_BEFORE_SHA="<fork>"), "fork"),
    "GitLab's topic": ("topic", gitlab(COMMIT_BRANCH="topic", COMMIT_BEFORE_SHA="<first>"), "fork"),
}


@pytest.fixture
def in_ci(history, monkeypatch, tmp_path_factory):
    def enter(variables):
        text = json.dumps(variables)
        for name, commit in history.items():
            text = text.replace(f"<{name}>", commit)
        for name, value in json.loads(text).items():
            if name == "event":
                path = tmp_path_factory.mktemp("runner") / "event.json"
                path.write_text(json.dumps(value))
                name, value = "GITHUB_EVENT_PATH", str(path)
            monkeypatch.setenv(name, value)

    return enter


@pytest.mark.parametrize(("head", "variables", "base"), CASES.values(), ids=CASES)
def test_base(project, history, in_ci, head, variables, base):
    project.git("switch", "--detach", history[head])
    # The CI knows better than the settings.
    project.write({"changelint.yaml": "base: HEAD"})
    in_ci(variables)
    named = project.report()["summary"]["base"]
    assert (named and named[-9:-1]) == (base and history[base][:8])


def test_two_commits_of_a_pull_request_are_enough(project, history, in_ci):
    project.git("branch", "trial")
    project.git("clone", "--depth=2", "--branch=trial", project.root.as_uri(), "shallow")
    project.root /= "shallow"
    in_ci(PULL)
    assert project.report()["summary"]["base"] == f"main ({history['tip'][:8]})"


def test_a_missing_commit_is_exit_2_with_the_cure(project, in_ci):
    in_ci(github("push", {"before": "1" * 40}, GITHUB_REF="refs/heads/main"))
    project.git("remote", "add", "origin", "https://example.com/shop.git")
    result = project.run("check")
    assert (result.exit_code, f"git fetch origin {'1' * 40}" in result.stderr) == (2, True)


def test_the_event_says_nothing_of_another_repository(project, history, in_ci, tmp_path_factory):
    workspace = str(tmp_path_factory.mktemp("workspace"))
    in_ci(PULL | {"GITHUB_BASE_REF": "absent", "GITHUB_WORKSPACE": workspace})
    assert project.report()["summary"]["base"] == f"origin/main ({history['tip'][:8]})"
