"""What a CI job says about the change that it runs for."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from changelint.model.problems import CannotCheck
from changelint.model.values import Json, value_at
from changelint.sources.git import Repository


class Target(NamedTuple):
    """A commit or branch, and what to call it. No revision: nothing came before this change."""

    revision: str | None
    name: str = ""


def ci_target(repository: Repository) -> Target | None:
    """None where the CI has nothing to say about this repository."""
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or "/")
    if workspace.is_dir() and not repository.root.is_relative_to(workspace.resolve()):
        return None
    return _github(repository) or _gitlab()


def _github(repository: Repository) -> Target | None:
    env, event = os.environ, _github_event()
    if branch := env.get("GITHUB_BASE_REF"):
        # The usual checkout is a trial merge, whose first parent even a shallow clone names.
        header = repository.ask("cat-file", "commit", "HEAD").partition("\n\n")[0].splitlines()
        parents = [line.removeprefix("parent ") for line in header if line.startswith("parent ")]
        if parents[1:] == [value_at(event, ("pull_request", "head", "sha"))]:
            return Target(parents[0], branch)
        return Target(f"origin/{branch}")
    if queued := value_at(event, ("merge_group", "base_sha")):
        return Target(queued, "the merge queue's base")
    default = value_at(event, ("repository", "default_branch"))
    if env.get("GITHUB_EVENT_NAME") == "push":
        reference = env.get("GITHUB_REF") or value_at(event, ("ref",)) or ""
        branch, before = reference.removeprefix("refs/heads/"), value_at(event, ("before",))
        return _pushed(branch, before, default, env.get("GITHUB_REF_PROTECTED") == "true")
    return Target(f"origin/{default}") if default else None


def _github_event() -> Json:
    if not (path := os.environ.get("GITHUB_EVENT_PATH")):
        return None
    try:
        return json.loads(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        raise CannotCheck(
            f"cannot read the event that GITHUB_EVENT_PATH names ({error}). Pass --base."
        ) from None


def _gitlab() -> Target | None:
    env = os.environ
    branch, default = env.get("CI_MERGE_REQUEST_TARGET_BRANCH_NAME"), env.get("CI_DEFAULT_BRANCH")
    # Merged results and merge trains set the first. There the second is too old.
    for name in ("CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA"):
        if commit := env.get(name):
            return Target(commit, branch or "the target branch")
    if branch:
        return Target(f"origin/{branch}")
    if env.get("CI_PIPELINE_SOURCE", "push") == "push" and "CI_COMMIT_BEFORE_SHA" in env:
        is_protected = env.get("CI_COMMIT_REF_PROTECTED") == "true"
        before = env["CI_COMMIT_BEFORE_SHA"]
        return _pushed(env.get("CI_COMMIT_BRANCH"), before, default, is_protected)
    return Target(f"origin/{default}") if default else None


def _pushed(
    branch: str | None, before: str | None, default: str | None, is_protected: bool
) -> Target | None:
    """A branch that is yet to be merged answers for all its commits, not only the last push."""
    # A new branch comes from a commit of zeros.
    if before and before.strip("0") and (is_protected or default in (None, branch)):
        return Target(before, "the commit before this push")
    if default is None:
        return None
    return Target(None if branch == default else f"origin/{default}")
