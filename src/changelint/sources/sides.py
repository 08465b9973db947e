"""From what was asked for to the two trees and the files to check."""

import os
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

from changelint.model.problems import CannotCheck
from changelint.options import Options
from changelint.sources.base import find_base
from changelint.sources.buffers import BufferedTree
from changelint.sources.disk import DiskTree, label_of, read_named
from changelint.sources.earlier import EarlierTree, MappedTree, RevisionTree
from changelint.sources.git import Repository, Search
from changelint.sources.tree import ARCHIVE, MemoryTree, Tree, TreePath, is_within, join


class Sides:
    """The new tree, the old one if there is one, and the part of them that was named."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.cwd = options.cwd.resolve()
        buffers = {self._real(path): data for path, data in options.buffers.items()}
        targets = [self._real(path) for path in options.paths] or [self.cwd]
        for path, target in zip(options.paths, targets, strict=False):
            if target in buffers or os.path.isfile(target) or os.path.isdir(target):
                continue
            if os.path.exists(self.cwd / path):
                raise CannotCheck(f"{path} is a pipe or a device. Name - to check standard input.")
            raise CannotCheck(f"there is no file or folder {label_of(target, self.cwd)}")
        self._top = Path(os.path.commonpath(targets))
        self.repository = Repository.around(self._top)
        self.root = self.repository.root if self.repository else self._root_for(self._top)
        # git lists nothing in a folder that it ignores, such as one of rendered files.
        lister = self.repository if not self._names_ignored_folder(targets) else None
        self.disk = DiskTree(self.root, self.cwd, lister)
        self._buffers = {
            self.path_of(path): data
            for path, data in buffers.items()
            if path.is_relative_to(self.root)
        }
        self.new: Tree = BufferedTree(self.disk, self._buffers) if buffers else self.disk
        self.old: EarlierTree | None = None
        # The deepest path that holds all that was named.
        self.top = self.path_of(self._top)
        self.folders = [self.path_of(target) for target in targets if target.is_dir()]
        self.named = {self.path_of(target) for target in targets if not target.is_dir()}

    def _real(self, path: Path) -> Path:
        # A link to a file keeps its own name, under which git knows it.
        full = self.cwd / path
        if os.path.isdir(full):
            return Path(os.path.realpath(full))
        named = Path(os.path.realpath(full.parent), full.name)
        target = Path(os.path.realpath(named))
        return named if target.is_relative_to(self.cwd) else target

    def _root_for(self, path: Path) -> Path:
        if path.is_relative_to(self.cwd):
            return self.cwd
        return path if path.is_dir() else path.parent

    def _names_ignored_folder(self, targets: Sequence[Path]) -> bool:
        folders = [path for path in targets if path != self.root and path.is_dir()]
        if not (self.repository and folders):
            return False
        return not all(self.repository.files(self.path_of(folder)) for folder in folders)

    def path_of(self, path: Path) -> str:
        return join("", path.relative_to(self.root).as_posix())

    def open_old(self, default_base: str | None) -> None:
        options = self._options
        if options.old:
            self.old = self._mapped(self._real(options.old))
        elif options.no_base:
            return
        elif self.repository:
            base = find_base(self.repository, options.base, default_base)
            self.old = base and RevisionTree(self.repository, base, self.disk)
            if self.folders:
                self.repository.begin_files()
        elif options.base:
            raise CannotCheck("--base needs a git repository. Name an older copy with --old.")

    def _mapped(self, old: Path) -> EarlierTree:
        name = label_of(old, self.cwd)
        if not old.exists():
            raise CannotCheck(f"there is no file or folder {name} for --old")
        # An archive can stand for a folder, on either side.
        if old.is_dir() and not self._top.is_dir():
            if self._top.suffix != ARCHIVE or (old / self._top.name).exists():
                old /= self._top.name
        elif self._top.is_dir() and not old.is_dir() and old.suffix == ARCHIVE:
            from changelint.sources.archives import unpack

            files = unpack(read_named(old, self.cwd))
            packed = MemoryTree({path: source.data for path, source in files.items()}, name)
            return MappedTree(packed, "", self.new, self.top, name)
        elif self._top.is_dir() and not old.is_dir():
            raise CannotCheck(f"--old {name} is a file, so name one file to compare with it")
        tree, old_path, _ = self._elsewhere(old)
        return MappedTree(tree, old_path, self.new, self.top, name)

    def reach(self, path: Path) -> TreePath:
        """A file or folder that the person running the command named, wherever it is."""
        real = self._real(path)
        if not real.exists():
            is_url = path.parts[:1] in (("http:",), ("https:",))
            cure = ". A check fetches nothing: download it, and name the file." if is_url else ""
            raise CannotCheck(f"there is no file or folder {path}{cure}")
        if real.is_relative_to(self.root):
            return TreePath(self.new, self.path_of(real), label_of(real, self.cwd))
        return self._elsewhere(real)

    def _elsewhere(self, path: Path) -> TreePath:
        repository = Repository.around(path)
        root = repository.root if repository else self._root_for(path)
        inside = join("", path.relative_to(root).as_posix())
        return TreePath(DiskTree(root, self.cwd), inside, label_of(path, self.cwd))

    @cached_property
    def changed(self) -> frozenset[str]:
        """The files that differ between the sides, named or not."""
        unsaved = (path for path, data in self._buffers.items() if data != self.disk.read(path))
        return frozenset((*self.old.differences(), *unsaved) if self.old else ())

    def edit(self, path: str, data: bytes) -> None:
        """Only for sides that were opened with a buffer."""
        vars(self).pop("changed", None)
        self._buffers[path] = data

    def is_selected(self, path: str) -> bool:
        return path in self.named or any(is_within(path, folder) for folder in self.folders)

    def selection(self, *, only_changed: bool) -> list[str]:
        """The files to check, deleted ones included."""
        paths = set(filter(self.is_selected, self.changed))
        if not only_changed:
            paths.update(self.named, *map(self.new.files, self.folders))
        return sorted(filter(self._is_new_side, paths) if self._old_inside else paths)

    def submodules(self, *, only_changed: bool) -> list[str]:
        """The repositories inside the folders to check. A walk does not enter them."""
        if not (self.repository and self.folders):
            return []
        since = self.old.commit if only_changed and isinstance(self.old, RevisionTree) else ""
        return list(filter(self.is_selected, self.repository.submodules(since)))

    @property
    def sees_repository(self) -> bool:
        """Whether files that were not named count as context. Under --old they have no old side."""
        return bool(self.repository and not self._options.old)

    def surroundings(self) -> Sequence[str]:
        """The files among which a project may be that uses what is checked."""
        return self.new.files() if self.sees_repository else self.selection(only_changed=False)

    def begin_search(self, search: Search) -> None:
        if self.repository and self.sees_repository and not self._checks_all:
            self.repository.begin_search(search)

    def search(self, search: Search) -> Collection[str]:
        """Files around what is checked, among them all that hold one of the words."""
        if self._checks_all:
            return ()
        if not (self.repository and self.sees_repository):
            return {*self.selection(only_changed=False), *self._buffers}
        # To search untracked files, git would walk the whole tree again.
        return {*self.repository.search(search), *self.repository.untracked(), *self._buffers}

    @property
    def _checks_all(self) -> bool:
        return (self.folders == [""] or not self.sees_repository) and not self._options.changed

    @cached_property
    def _old_inside(self) -> str:
        old = self._options.old and self._real(self._options.old)
        inside = old and old != self._top and old.is_relative_to(self._top)
        return self.path_of(old) if old and inside else ""

    def _is_new_side(self, path: str) -> bool:
        return not is_within(path, self._old_inside)

    def close(self) -> None:
        if self.repository:
            self.repository.close()
