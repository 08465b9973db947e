"""The old side, under the same paths as the new one."""

import os
import posixpath
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.sources.base import Base
from changelint.sources.disk import DiskTree
from changelint.sources.git import Blob, Repository
from changelint.sources.tree import Tree, below, folder_of, is_within, join


class EarlierTree(Tree):
    # The old side in words, for the summary.
    name: str

    @abstractmethod
    def differences(self) -> Iterable[str]:
        """The files that were edited, added or deleted since."""

    @cached_property
    def messages(self) -> Sequence[Source]:
        """The commit messages since."""
        return ()

    def expect(self, paths: Iterable[str]) -> None:
        """A hint that these will be read next, in this order."""


class RevisionTree(EarlierTree):
    """The working tree with its changes undone. Only what differs is read from git."""

    def __init__(self, repository: Repository, base: Base, disk: DiskTree) -> None:
        self.name = str(base)
        self.commit = base.commit
        self._repository = repository
        self._disk = disk
        repository.begin_differences(base.commit)

    @cached_property
    def _blobs(self) -> dict[str, Blob | None]:
        return self._repository.differences(self.commit)

    @cached_property
    def _differing(self) -> list[str]:
        return sorted(self._blobs)

    def differences(self) -> Iterable[str]:
        return self._blobs

    def expect(self, paths: Iterable[str]) -> None:
        if blobs := list(filter(None, map(self._blobs.get, paths))):
            self._repository.order(blob.object_id for blob in blobs)

    @cached_property
    def messages(self) -> Sequence[Source]:
        arguments = ("-z", "--no-show-signature", "--format=%H%n%B", f"{self.commit}..HEAD", "--")
        log = self._repository.run("log", *arguments).split("\0")[:-1]
        return [
            Source("COMMIT_MESSAGE", os.fsencode(text), revision=commit)
            for commit, _, text in (entry.partition("\n") for entry in log)
        ]

    def source(self, path: str) -> Source | None:
        data = self._read(path, followed=frozenset())
        return None if data is None else Source(path, data, self._disk.label(path), self.commit)

    def _read(self, path: str, followed: frozenset[str]) -> bytes | None:
        real = path if path in self._blobs else self._disk.resolve(path)
        if real not in self._blobs:
            return self._disk.read(path)
        blob = self._blobs[real]
        if blob is None or real in followed:
            return None
        data = self._read_blob(real, blob)
        if blob.is_link:
            return self._read(join(folder_of(real), os.fsdecode(data)), followed | {real})
        return data

    def _read_blob(self, path: str, blob: Blob) -> bytes:
        data = self._repository.read(blob.object_id)
        if data is None:
            raise CannotCheck(
                f"this clone lacks {path} as it was at {self.name}. "
                f"Run `git diff --stat {self.commit[:12]}` to fetch what differs."
            )
        return data

    def files(self, folder: str = "") -> Sequence[str]:
        return self._undone(self._disk.files(folder), below(self._differing, folder))

    def entries(self, folder: str) -> Sequence[str]:
        differing = [path for path in below(self._differing, folder) if folder_of(path) == folder]
        return self._undone(self._disk.entries(folder), differing)

    def _undone(self, present: Sequence[str], differing: Sequence[str]) -> Sequence[str]:
        return sorted({*present}.difference(differing).union(filter(self._blobs.get, differing)))


class MappedTree(EarlierTree):
    """Another file or folder in the place of `new_path`. What lies around it is found likewise."""

    def __init__(self, old: Tree, old_path: str, new: Tree, new_path: str, name: str) -> None:
        self.name = name
        self._old = old
        self._old_path = old_path
        self._new = new
        self._new_path = new_path

    def differences(self) -> Iterable[str]:
        paths = {self._new_path, *self._inside, *self._new.files(self._new_path)}
        return [path for path in paths if _data(self, path) != _data(self._new, path)]

    def source(self, path: str) -> Source | None:
        found = self._old.source(_moved(path, self._new_path, self._old_path))
        return found and Source(path, found.data, found.label)

    @cached_property
    def _inside(self) -> Sequence[str]:
        return self._as_new(self._old.files(self._old_path))

    def files(self, folder: str = "") -> Sequence[str]:
        if is_within(folder, self._new_path) or is_within(self._new_path, folder):
            return below(self._inside, folder)
        return self._as_new(self._old.files(_moved(folder, self._new_path, self._old_path)))

    def entries(self, folder: str) -> Sequence[str]:
        return self._as_new(self._old.entries(_moved(folder, self._new_path, self._old_path)))

    def _as_new(self, paths: Iterable[str]) -> Sequence[str]:
        return sorted(_moved(path, self._old_path, self._new_path) for path in paths)


class GraftedTree(Tree):
    """The `stock`, with one file or folder taken from another tree."""

    def __init__(self, graft: Tree, path: str, stock: Tree) -> None:
        self._graft = graft
        self._path = path
        self._stock = stock

    def source(self, path: str) -> Source | None:
        return (self._graft if is_within(path, self._path) else self._stock).source(path)

    def files(self, folder: str = "") -> Sequence[str]:
        return self._joined(self._graft.files(folder), self._stock.files(folder))

    def entries(self, folder: str) -> Sequence[str]:
        return self._joined(self._graft.entries(folder), self._stock.entries(folder))

    def _joined(self, grafted: Sequence[str], others: Sequence[str]) -> Sequence[str]:
        inside = (path for path in grafted if is_within(path, self._path))
        outside = (path for path in others if path == self._path or not is_within(path, self._path))
        return sorted({*inside, *outside})


def _moved(path: str, origin: str, destination: str) -> str:
    if is_within(path, origin):
        return join(destination, path[len(origin) :].lstrip("/"))
    return join(destination, posixpath.relpath(f"/{path}", f"/{origin}"))


def _data(tree: Tree, path: str) -> bytes | None:
    source = tree.source(path)
    return source.data if source else None
