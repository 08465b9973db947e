"""Unsaved text over a tree: an editor's buffers, or standard input."""

import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from changelint.model.text import Source
from changelint.sources.disk import DiskTree
from changelint.sources.tree import MemoryTree, Tree


class Stamps:
    """Files and folders as they were when first looked at. Not every editor reports changes."""

    def __init__(self, root: Path) -> None:
        self._root = os.path.join(root, "")
        self._began = time.time_ns()
        self._stamps: dict[str, tuple[int, ...] | None] = {}
        # One had changed before that first look, and so perhaps after git listed the differences.
        self.came_late = False

    def take(self, path: str) -> None:
        if path not in self._stamps:
            stamp = self._stamps[path] = self._stamp(path)
            self.came_late |= bool(stamp and self._began <= stamp[0] <= time.time_ns())

    def taken(self) -> set[Path]:
        return {Path(self._root, path) for path in self._stamps}

    def are_stale(self) -> bool:
        return any(self._stamp(path) != stamp for path, stamp in self._stamps.items())

    def _stamp(self, path: str) -> tuple[int, ...] | None:
        try:
            status = os.stat(os.path.join(self._root, path))
        except (OSError, ValueError):
            return None
        return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


class BufferedTree(Tree):
    def __init__(self, disk: DiskTree, buffers: Mapping[str, bytes]) -> None:
        self._disk = disk
        self._buffers = buffers
        self.stamps = Stamps(disk.root)

    def source(self, path: str) -> Source | None:
        self.stamps.take(path)
        if path in self._buffers:
            return Source(path, self._buffers[path], self._disk.label(path))
        return self._disk.source(path)

    def files(self, folder: str = "") -> Sequence[str]:
        self.stamps.take(folder)
        return _with(self._disk.files(folder), MemoryTree(self._buffers).files(folder))

    def entries(self, folder: str) -> Sequence[str]:
        self.stamps.take(folder)
        return _with(self._disk.entries(folder), MemoryTree(self._buffers).entries(folder))


def _with(saved: Sequence[str], buffered: Sequence[str]) -> Sequence[str]:
    unsaved = [path for path in buffered if path not in saved]
    return sorted([*saved, *unsaved]) if unsaved else saved
