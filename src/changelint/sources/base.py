"""Which commit is the old side."""

import os
import re
from typing import NamedTuple

from changelint.model.problems import CannotCheck
from changelint.sources.git import Repository

_CI_PREFIXES = ("GITHUB_", "CI_")
_DEFAULT_BRANCHES = (
    "refs/remotes/origin/HEAD",
    "refs/remotes/origin/main",
    "refs/remotes/origin/master",
    "refs/heads/main",
    "refs/heads/master",
    "refs/heads/trunk",
)


class Base(NamedTuple):
    commit: str
    name: str

    def __str__(self) -> str:
        return f"{self.name} ({self.commit[:8]})"


def find_base(repository: Repository, revision: str | None, fallback: str | None) -> Base | None:
    """The old side for `revision`, else the CI's target, `fallback` or the default branch.

    None before the first commit.
    """
    if revision:
        return _named(repository, revision)
    if any(name.startswith(_CI_PREFIXES) for name in os.environ):
        from changelint.sources.ci import ci_target

        if target := ci_target(repository):
            base = _named(repository, target.revision) if target.revision else None
            return base and Base(base.commit, target.name or base.name)
    if fallback:
        return _named(repository, fallback)
    listing = repository.run("for-each-ref", "--format=%(refname) %(symref)", *_DEFAULT_BRANCHES)
    found = dict(line.split(" ") for line in listing.splitlines())
    for branch in _DEFAULT_BRANCHES:
        if branch in found:
            return _fork_point(repository, found[branch] or branch)
    # A clone whose remote has another name.
    heads = repository.run("for-each-ref", "--format=%(symref)", "refs/remotes/*/HEAD").split()
    return _fork_point(repository, heads[0]) if len(heads) == 1 else _only_branch(repository)


def _named(repository: Repository, revision: str) -> Base:
    verify = ("rev-parse", "--verify", "--quiet")
    commit = repository.ask(*verify, "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        return _remote_branch(repository, revision)
    reference = repository.ask(*verify, "--symbolic-full-name", "--end-of-options", revision)
    if revision != "HEAD" and reference.startswith(("refs/heads/", "refs/remotes/")):
        return _fork_point(repository, reference)
    return Base(commit, revision)


def _remote_branch(repository: Repository, revision: str) -> Base:
    """A clone has only the branch that it checked out under its short name."""
    if start := re.match(r"(.+?)\.\.", revision):
        raise CannotCheck(f"{revision} is a range. The base is its start alone: {start[1]}.")
    reference = f"refs/remotes/{_remote(repository)}/{revision}"
    if not repository.ask("show-ref", "--verify", reference):
        raise CannotCheck(f"this clone has no {revision}. {_cure(repository, revision)}")
    return _fork_point(repository, reference)


def _remote(repository: Repository) -> str:
    remotes = repository.ask("remote").split()
    return "origin" if "origin" in remotes else next(iter(remotes), "")


def _fork_point(repository: Repository, reference: str) -> Base:
    name = reference.split("/", 2)[2]
    commit = repository.ask("merge-base", reference, "HEAD")
    if not commit:
        raise CannotCheck(
            f"this clone has no commit that HEAD shares with {name}. {_cure(repository, name)}"
        )
    return Base(commit, name)


def _only_branch(repository: Repository) -> Base | None:
    head = repository.ask("rev-parse", "--verify", "--quiet", "HEAD")
    if not head:
        return None
    if repository.ask("remote") or "\n" in repository.ask("branch", "--list"):
        raise CannotCheck(f"cannot tell the target branch. {_cure(repository, 'main')}")
    return Base(head, "HEAD")


def _cure(repository: Repository, revision: str) -> str:
    if not (remote := _remote(repository)):
        return "Name the base with --base or as `base` in changelint.yaml, or pass --no-base."
    shallow = repository.ask("rev-parse", "--is-shallow-repository") == "true"
    fetch = f"git fetch --unshallow {remote}" if shallow else f"git fetch {remote}"
    branch = revision.removeprefix(f"{remote}/")
    if re.fullmatch("[0-9a-f]{40,64}", revision):
        # After a forced push no branch leads to it.
        fetch += f" {revision}"
    elif not re.search(r"[~^@]|^v?\d[\d.]*$|^[0-9a-f]{7,}$", revision):
        # Neither an ancestor, a release nor a commit. The clone may be set to fetch one branch.
        fetch += f" +refs/heads/{branch}:refs/remotes/{remote}/{branch}"
    return f"Run `{fetch}`, name another base with --base, or pass --no-base."
