"""Files on disk, confined to one root."""

import errno
import os
import stat
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from changelint import limits
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.sources.git import Repository
from changelint.sources.tree import Tree, below, folder_of, folders_above, join

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# A link is resolved by hand before it is opened, and a pipe must not make us wait.
_READ = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
_NO_SUCH_FILE = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG, errno.EAGAIN)
# Most files fit, and are read without a look at their size.
_SMALL_FILE = 32_768


class DiskTree(Tree):
    def __init__(self, root: Path, cwd: Path, repository: Repository | None = None) -> None:
        self.root = root
        self._cwd = cwd
        # The way from the root to the working folder if that is inside, else the way back.
        self._inner, self._outer = (
            (_lead(cwd, root), "") if cwd.is_relative_to(root) else ("", _lead(root, cwd))
        )
        self._repository = repository
        self._prefix = os.path.join(root, "")
        self._listings: dict[str, Sequence[str]] = {}
        self._real_folders: dict[str, str | None] = {}

    def label(self, path: str) -> str:
        if path and path.startswith(self._inner):
            return self._outer + path[len(self._inner) :]
        return label_of(self.root / path, self._cwd)

    def source(self, path: str) -> Source | None:
        if (data := self.read(path)) is None:
            return None
        return Source(path, data, self.label(path))

    def read(self, path: str) -> bytes | None:
        if "\0" in path or self._real_folder(folder_of(path)) is None:
            return None
        try:
            descriptor = os.open(self._prefix + path, _READ)
            try:
                data = os.read(descriptor, _SMALL_FILE)
                return data if 0 < len(data) < _SMALL_FILE else self._read_all(descriptor, path)
            finally:
                os.close(descriptor)
        except OSError as error:
            if error.errno == errno.ELOOP:
                target = self.resolve(path)
                return None if target is None else self.read(target)
            if error.errno in _NO_SUCH_FILE:
                return None
            raise _unreadable(self.label(path), error) from None

    def _read_all(self, descriptor: int, path: str) -> bytes | None:
        status = os.fstat(descriptor)
        if status.st_size > limits.FILE_BYTES:
            raise _too_large(self.label(path))
        if not stat.S_ISREG(status.st_mode):
            return None
        os.lseek(descriptor, 0, os.SEEK_SET)
        return os.read(descriptor, status.st_size)

    def resolve(self, path: str) -> str | None:
        """`path` with its links followed; None if they loop, dangle or leave the root."""
        if self._is_plain(path):
            return path
        try:
            real = os.path.realpath(os.path.join(self.root, path), strict=True)
        except OSError:
            return None
        if not os.path.join(real, "").startswith(self._prefix):
            return None
        return real[len(self._prefix) :].replace(os.sep, "/")

    def _real_folder(self, folder: str) -> str | None:
        if folder not in self._real_folders:
            real = self.resolve(folder)
            # git's own folder is no part of the repository, and in CI it holds a token.
            self._real_folders[folder] = None if "/.git/" in f"/{real}/".lower() else real
        return self._real_folders[folder]

    def _is_plain(self, path: str) -> bool:
        """Whether no link leads to it. That takes one look, where resolving takes one a level."""
        parent, _, name = path.rpartition("/")
        if name in ("", ".", "..") or path[0] == "/" or self._real_folder(parent) != parent:
            return False
        try:
            return not stat.S_ISLNK(os.lstat(self._prefix + path).st_mode)
        except (OSError, ValueError):
            return False

    def files(self, folder: str = "") -> Sequence[str]:
        for listed in (folder, *folders_above(folder)):
            if listed in self._listings:
                return below(self._listings[listed], folder)
        if self._real_folder(folder) is None:
            return ()
        found = self._repository.files(folder) if self._repository else self._walk(folder, [])
        self._listings[folder] = sorted(found)
        return self._listings[folder]

    def entries(self, folder: str) -> Sequence[str]:
        if self._real_folder(folder) is None:
            return ()
        return sorted(join(folder, entry.name) for entry in self._scan(folder) if _is_file(entry))

    def _scan(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            return list(os.scandir(self._prefix + folder))
        except NotADirectoryError:
            return []
        except OSError as error:
            raise _unreadable(self.label(folder), error) from None

    def _walk(self, folder: str, ignores: list[tuple[str, "GitIgnoreSpec"]]) -> Iterator[str]:
        prefix = f"{folder}/" if folder else ""
        if ignore_file := self.source(f"{prefix}.gitignore"):
            from pathspec import GitIgnoreSpec

            ignores = [(prefix, GitIgnoreSpec.from_lines(ignore_file.text.split("\n"))), *ignores]
        for entry in self._scan(folder):
            path = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                if entry.name != ".git" and not _is_ignored(f"{path}/", ignores):
                    yield from self._walk(path, ignores)
            elif not (ignores and _is_ignored(path, ignores)):
                yield path


def _is_file(entry: os.DirEntry[str]) -> bool:
    return os.path.isfile(entry) if entry.is_symlink() else entry.is_file()


def _is_ignored(path: str, ignores: list[tuple[str, "GitIgnoreSpec"]]) -> bool:
    verdicts = (spec.check_file(path[len(prefix) :]).include for prefix, spec in ignores)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def label_of(path: Path, cwd: Path) -> str:
    return os.path.relpath(path, cwd).replace(os.sep, "/")


def _lead(folder: Path, start: Path) -> str:
    return "" if folder == start else f"{label_of(folder, start)}/"


def read_named(path: Path, cwd: Path) -> Source:
    """A file that the person running the command named, wherever it is."""
    label = label_of(cwd / path, cwd)
    try:
        with open(cwd / path, "rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise _unreadable(label, error) from None
    if len(data) > limits.FILE_BYTES:
        raise _too_large(label)
    return Source(label, data)


def _unreadable(label: str, error: OSError) -> CannotCheck:
    return CannotCheck(f"cannot read {label}: {error.strerror}")


def _too_large(label: str) -> CannotCheck:
    return CannotCheck(
        f"{label} is larger than the limit of {limits.FILE_BYTES >> 20} MiB. "
        "Split it, or list it under `exclude` in changelint.yaml."
    )
