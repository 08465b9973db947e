"""Unsaved text over a tree: an editor's buffers, or standard input."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from changelint.model.text import Source
from changelint.sources.disk import DiskTree
from changelint.sources.tree import MemoryTree, Tree


class Stamps:
    """Files and folders as they were when first looked at. Not every editor reports changes."""

    def __init__(self) -> None:
        self._stamps: dict[Path, object] = {}

    def take(self, path: Path) -> None:
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)

    def taken(self) -> set[Path]:
        return set(self._stamps)

    def are_stale(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())


def _stamp(path: Path) -> object:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class BufferedTree(Tree):
    def __init__(self, disk: DiskTree, buffers: Mapping[str, bytes]) -> None:
        self._disk = disk
        self._buffers = buffers
        self.stamps = Stamps()

    def source(self, path: str) -> Source | None:
        self.stamps.take(self._disk.root / path)
        if path in self._buffers:
            return Source(path, self._buffers[path], self._disk.label(path))
        return self._disk.source(path)

    def files(self, folder: str = "") -> Sequence[str]:
        self.stamps.take(self._disk.root / folder)
        return sorted({*self._disk.files(folder), *MemoryTree(self._buffers).files(folder)})

    def entries(self, folder: str) -> Sequence[str]:
        self.stamps.take(self._disk.root / folder)
        return sorted({*self._disk.entries(folder), *MemoryTree(self._buffers).entries(folder)})
