"""What a repository holds that its settings and its CI job should know of."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from changelint.formats.documents import SUFFIXES
from changelint.model.problems import CannotCheck
from changelint.model.values import Json
from changelint.rules.packs import MANIFEST, Pack
from changelint.sources.git import Repository
from changelint.sources.tree import Tree, TreePath, folder_of, name_of

GITLAB_FILE = ".gitlab-ci.yml"

_USUAL_BRANCHES = ("main", "master", "trunk")
# What lies in these is someone else's, or wrong on purpose.
_NOT_DEPLOYED = ("fixtures", "node_modules", "testdata")
# The conda-forge package of the program that renders a file of this name.
_RENDERERS = {
    "Chart.yaml": "kubernetes-helm",
    "kustomization.yaml": "kustomize",
    "kustomization.yml": "kustomize",
    "Kustomization": "kustomize",
}
_EXPORT_START = b'{"changelint": '


class Survey:
    def __init__(self, repository: Repository, tree: Tree) -> None:
        self._repository = repository
        self._tree = tree
        self._files = [path for path in tree.files() if not _excluded_by(path)]

    @cached_property
    def host(self) -> str:
        if self._tree.exists(GITLAB_FILE):
            return "gitlab"
        remote = self._repository.ask("remote", "get-url", "origin")
        return "gitlab" if "gitlab" in remote and not self._tree.files(".github") else "github"

    @cached_property
    def branch(self) -> str:
        """The default branch."""
        ask = self._repository.ask
        if remote := ask("symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"):
            return remote.removeprefix("origin/")
        usual = (name for name in _USUAL_BRANCHES if self._has(name) or self._has(f"origin/{name}"))
        return next(usual, None) or ask("branch", "--show-current") or _USUAL_BRANCHES[0]

    @cached_property
    def renderers(self) -> Sequence[str]:
        names = {name_of(path) for path in self._files}
        return sorted({package for name, package in _RENDERERS.items() if name in names})

    def settings(self) -> dict[str, Json]:
        found = {
            "base": self._base(),
            "exclude": sorted({f"{name}/" for p in self._tree.files() for name in _excluded_by(p)}),
            "packs": list(self._packs()),
            "schemas": list(self._exports()),
        }
        return {"version": 1} | {key: value for key, value in found.items() if value}

    def _has(self, revision: str) -> bool:
        return bool(self._repository.ask("rev-parse", "--verify", "--quiet", revision))

    def _base(self) -> str | None:
        """Only where `check` would not find the branch by itself."""
        if self.branch in _USUAL_BRANCHES or self._has("origin/HEAD"):
            return None
        return next(filter(self._has, (f"origin/{self.branch}", self.branch)), None)

    def _packs(self) -> Iterator[str]:
        for path in self._files:
            if path.endswith(f"/{MANIFEST}") and _is_pack(self._tree, folder_of(path)):
                yield folder_of(path)

    def _exports(self) -> Iterator[str]:
        carried = tuple(f"{folder}/" for folder in self._packs())
        for path in self._files:
            source = self._tree.source(path) if path.endswith(".json") else None
            if source and source.data.startswith(_EXPORT_START) and not path.startswith(carried):
                yield path


def _excluded_by(path: str) -> list[str]:
    folders = path.split("/")[:-1] if path.endswith((*SUFFIXES, ".tf")) else []
    return [name for name in _NOT_DEPLOYED if name in folders]


def _is_pack(tree: Tree, folder: str) -> bool:
    """Other tools have a pack.yaml too."""
    try:
        return bool(Pack(TreePath(tree, folder, folder)).rules)
    except CannotCheck:
        return False
