"""Unsaved text over a tree: an editor's buffers, or standard input."""

from collections.abc import Mapping, Sequence

from changelint.model.text import Source
from changelint.sources.disk import DiskTree
from changelint.sources.tree import MemoryTree, Tree


class BufferedTree(Tree):
    def __init__(self, disk: DiskTree, buffers: Mapping[str, bytes]) -> None:
        self._disk = disk
        self._buffers = buffers
        self._unsaved = MemoryTree(buffers)

    def source(self, path: str) -> Source | None:
        if path in self._buffers:
            return Source(path, self._buffers[path], self._disk.label(path))
        return self._disk.source(path)

    def files(self, folder: str = "") -> Sequence[str]:
        return sorted({*self._disk.files(folder), *self._unsaved.files(folder)})

    def entries(self, folder: str) -> Sequence[str]:
        return sorted({*self._disk.entries(folder), *self._unsaved.entries(folder)})
