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
    return _only_branch(repository)


def _named(repository: Repository, revision: str) -> Base:
    verify = ("rev-parse", "--verify", "--quiet")
    commit = repository.ask(*verify, "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        raise CannotCheck(f"this clone has no {revision}. {_cure(repository, revision)}")
    reference = repository.ask(*verify, "--symbolic-full-name", "--end-of-options", revision)
    if revision != "HEAD" and reference.startswith(("refs/heads/", "refs/remotes/")):
        return _fork_point(repository, reference)
    return Base(commit, revision)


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
        raise CannotCheck(f"cannot tell the target branch. {_cure(repository, 'origin/main')}")
    return Base(head, "HEAD")


def _cure(repository: Repository, revision: str) -> str:
    shallow = repository.ask("rev-parse", "--is-shallow-repository") == "true"
    fetch = "git fetch --unshallow origin" if shallow else "git fetch origin"
    if revision.startswith("origin/"):
        fetch += f" +refs/heads/{revision.removeprefix('origin/')}:refs/remotes/{revision}"
    elif re.fullmatch("[0-9a-f]{40,64}", revision):
        # After a forced push no branch leads to it.
        fetch += f" {revision}"
    return f"Run `{fetch}`, name another base with --base, or pass --no-base."
