"""Which Go modules are a provider's or a bridge's."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from changelint.platforms.provider.go.builds import is_source
from changelint.platforms.provider.model import Provider
from changelint.plugins.readers import Claim, Unit
from changelint.plugins.run import Run
from changelint.sources.tree import Tree, folder_of, folders_above, is_within, join

_LIBRARIES = (
    "hashicorp/terraform-plugin-",
    "hashicorp/terraform/helper",
    "pulumi-terraform-bridge",
)
_NOT_BUILT = frozenset(("vendor", "testdata"))


class Module(NamedTuple):
    tree: Tree
    folder: str
    paths: Sequence[str]


# A provider's source, or a function that reads the providers in a dump afresh.
Upstream: TypeAlias = Module | Callable[[], Iterable[Provider]]
# Not with `run.once`, which an edit in an editor clears.
_GIVEN: WeakKeyDictionary[Run, list[Upstream]] = WeakKeyDictionary()


def given_upstreams(run: Run) -> list[Upstream]:
    """Those of `--schema`."""
    return _GIVEN.setdefault(run, [])


def _is_built(path: str, root: str) -> bool:
    return is_source(path) and _NOT_BUILT.isdisjoint(path.removeprefix(root).split("/"))


def _text(tree: Tree, path: str) -> str:
    source = tree.source(path)
    return source.text if source else ""


def uses_provider_library(tree: Tree, root: str, paths: Iterable[str]) -> bool:
    manifest = _text(tree, join(root, "go.mod"))
    texts = [manifest] if "\nrequire" in manifest else map(partial(_text, tree), paths)
    return any(library in text for text in texts for library in (*_LIBRARIES, "/terraform v"))


def manifest_folder(tree: Tree, folder: str) -> str | None:
    """The nearest folder at or above `folder` that has a go.mod."""
    folders = (folder, *folders_above(folder))
    return next((each for each in folders if tree.exists(join(each, "go.mod"))), None)


def module_at(tree: Tree, root: str) -> Module:
    files = tree.files(root)
    inner = [folder_of(path) for path in files if path.endswith("/go.mod")]
    others = tuple(f"{folder}/" for folder in inner if folder != root)
    paths = [path for path in files if _is_built(path, root) and not path.startswith(others)]
    return Module(tree, root, paths)


def claim(paths: Sequence[str], run: Run) -> Claim:
    sides = run.sides

    @cache
    def root_of(folder: str) -> str:
        """Without a go.mod, the folder that was named stands for the module."""
        root = manifest_folder(sides.new, folder)
        named = (each for each in sides.folders if is_within(folder, each))
        return next(named, folder) if root is None else root

    modules: dict[str, list[str]] = {}
    for path in paths:
        if _is_built(path, root := root_of(folder_of(path))):
            modules.setdefault(root, []).append(path)
    # A module may import others in the tree, so any change to Go may be a change to it.
    changed = any(path.endswith((".go", "go.mod", "metadata.json")) for path in sides.changed)
    trees = [tree for tree in (sides.new, sides.old) if tree]
    roots = [
        root
        for root in modules
        if any(uses_provider_library(tree, root, module_at(tree, root).paths) for tree in trees)
    ]
    files = [path for root in roots for path in modules[root]]
    return Claim([Unit(root, changed) for root in roots], files)
