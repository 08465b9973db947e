"""The one way in which readers reach files."""

import posixpath
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from changelint.model.text import Source

ARCHIVE = ".tgz"


class Tree(ABC):
    """Files by normalised POSIX path from the tree's root, which is the folder `""`."""

    @abstractmethod
    def source(self, path: str) -> Source | None:
        """The file, or None if there is none. A path that leaves the tree names none."""

    @abstractmethod
    def files(self, folder: str = "") -> Sequence[str]:
        """Every file at any depth below `folder`, sorted, without those that git ignores."""

    @abstractmethod
    def entries(self, folder: str) -> Sequence[str]:
        """The files directly in `folder`, sorted, ignored ones included."""

    def exists(self, path: str) -> bool:
        return self.source(path) is not None


class TreePath(NamedTuple):
    """A file or folder in some tree."""

    tree: Tree
    path: str
    label: str


class MemoryTree(Tree):
    def __init__(self, contents: Mapping[str, bytes], label: str = "") -> None:
        self._contents = contents
        self._label = label
        self._paths = sorted(contents)

    def source(self, path: str) -> Source | None:
        data = self._contents.get(path)
        return None if data is None else Source(path, data, posixpath.join(self._label, path))

    def files(self, folder: str = "") -> Sequence[str]:
        return below(self._paths, folder)

    def entries(self, folder: str) -> Sequence[str]:
        return [path for path in self.files(folder) if folder_of(path) == folder]


def below(paths: Sequence[str], folder: str) -> Sequence[str]:
    """Those of the sorted `paths` that lie below `folder`."""
    if not folder:
        return paths
    # "0" is the character after "/".
    return paths[bisect_left(paths, f"{folder}/") : bisect_left(paths, f"{folder}0")]


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def folders_above(path: str) -> list[str]:
    """The folders that hold `path`, from its own up to the root."""
    folders = []
    while path:
        path = folder_of(path)
        folders.append(path)
    return folders


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(f"{folder}/")


def join(folder: str, relative: str) -> str:
    """The tree path of something that a file in `folder` names."""
    path = posixpath.normpath(posixpath.join(folder, relative))
    return "" if path == "." else path
