"""changelint.yaml."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING

from changelint.model.paths import Path as ValuePath
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.sources.disk import read_named
from changelint.sources.sides import Sides
from changelint.sources.tree import Tree, TreePath, folder_of, folders_above, is_within, join

if TYPE_CHECKING:
    from changelint.formats.documents import Document

FILE_NAME = "changelint.yaml"
BASELINE_NAME = "changelint-baseline.json"
LOCK_NAME = "changelint.lock"

_MISTAKEN_NAMES = ("changelint.yml", ".changelint.yaml", ".changelint.yml")


class Settings:
    """The settings file, or its absence. Paths in it start at its `folder` of `tree`."""

    def __init__(self, document: "Document | None", tree: Tree, folder: str = "") -> None:
        self.document = document
        self.tree = tree
        self.folder = folder
        self.values: Mapping[str, Json] = document.value if document else {}
        # The files and folders that decide what is checked, present or not, and for each
        # whether it is read from the new side even under --trust-base.
        names = FILE_NAME, BASELINE_NAME, LOCK_NAME
        self.controls = {join(folder, name): False for name in names}
        # Rules and their schemas are not deployed, whatever they look like.
        self.pack_files: set[str] = set()

    @classmethod
    def find(cls, sides: Sides, tree: Tree, named: Path | None) -> "Settings":
        """The named file, else the nearest one in `tree` at or above what is checked."""
        if named is None:
            paths = [
                join(folder, FILE_NAME) for folder in folders_above(join(sides.top, FILE_NAME))
            ]
        elif (given := sides.reach(named)).tree is sides.new and sides.new.exists(given.path):
            paths = [given.path]
        else:
            return cls(_read(read_named(named, sides.cwd)), tree)
        source = None
        for path in paths:
            if source := tree.source(path):
                break
            if tree is sides.new and (sides.root / path).is_symlink():
                raise CannotCheck(
                    f"{sides.disk.label(path)} is a link to no file inside the repository. "
                    "Name settings that lie elsewhere with --settings."
                )
        if source is None and tree is sides.new:
            _refuse_misnamed(tree)
        folder = folder_of(source.path) if source else ""
        settings = cls(_read(source) if source else None, tree, folder)
        settings.controls |= dict.fromkeys(paths, False)
        return settings

    def baseline(self) -> Source | None:
        return self.tree.source(join(self.folder, BASELINE_NAME))

    def problem(self, message: str, at: ValuePath, *, key: bool = False) -> CannotCheck:
        where = self.document.locate(at, key=key).location if self.document else None
        return CannotCheck(message, where)

    def reach(self, written: str, at: ValuePath) -> TreePath:
        """A file or folder that the settings name at `at`."""
        path = join(self.folder, written)
        if not (self.tree.exists(path) or self.tree.files(path) or self.tree.entries(path)):
            raise self.problem(f"there is no file or folder {written} in this repository", at)
        self.controls[path] = False
        return TreePath(self.tree, path, written)

    def matcher(self, globs: Iterable[str]) -> Callable[[str], bool]:
        """A test of tree paths against globs in the manner of .gitignore."""
        from pathspec import GitIgnoreSpec

        spec = GitIgnoreSpec.from_lines(globs)
        skipped = len(self.folder) + 1 if self.folder else 0
        return lambda path: is_within(path, self.folder) and spec.match_file(path[skipped:])

    def included(self, paths: Iterable[str]) -> list[str]:
        if self.pack_files:
            paths = filterfalse(self.pack_files.__contains__, paths)
        if "exclude" not in self.values:
            return list(paths)
        is_excluded = self.matcher(self.values["exclude"])
        return [path for path in paths if not is_excluded(path)]

    @cached_property
    def _override_tests(self) -> list[Callable[[str], bool]]:
        return [self.matcher(override["files"]) for override in self.values.get("overrides", ())]

    def overrides_for(self, path: str) -> tuple[int, ...]:
        """The indexes of the `overrides` that apply to a file."""
        if not self._override_tests:
            return ()
        return tuple(index for index, test in enumerate(self._override_tests) if test(path))


def _read(source: Source) -> "Document | None":
    from changelint.schemas.own_files import read_one

    return read_one(source, "settings")


def _refuse_misnamed(tree: Tree) -> None:
    """Unread, they would leave a team's rules out of every run. A CI job may have such a name."""
    for source in filter(None, map(tree.source, _MISTAKEN_NAMES)):
        try:
            are_settings = _read(source)
        except CannotCheck:
            continue
        if are_settings:
            raise CannotCheck(f"settings are not read from {source.label}. Name it {FILE_NAME}.")
