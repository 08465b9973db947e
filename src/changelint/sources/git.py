"""Questions put to git, with no checkout and no process per file."""

import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from changelint.model.problems import CannotCheck
from changelint.sources.blobs import BlobReader, MissingBlob
from changelint.sources.tree import below

_ENVIRONMENT = {
    # A partial clone would otherwise go to the network for a blob that it lacks.
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_LITERAL_PATHSPECS": "1",
    # A search is for bytes.
    "LC_ALL": "C",
}
_TRACKED = ("ls-files", "-z")
_UNTRACKED = ("ls-files", "-z", "--others", "--exclude-standard")
_DIFF = ("diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules")
# Git finds no word in UTF-16, so all files with its byte-order mark are candidates.
_WIDE_TEXT_MARKS = ("\udcff\udcfe", "\udcfe\udcff")
_UNREADABLE = r"could not open directory '(.*)': (.*)"
_LINK_MODE = "120000"
_NO_FILE_MODES = ("000000", "160000")


class Blob(NamedTuple):
    object_id: str
    is_link: bool


class Search(NamedTuple):
    words: Sequence[str]
    suffixes: Sequence[str]

    def arguments(self) -> tuple[str, ...]:
        patterns = (f"-e{word}" for word in (*self.words, *_WIDE_TEXT_MARKS))
        names = (f":(glob)**/*{suffix}" for suffix in sorted(self.suffixes))
        return "--no-literal-pathspecs", "grep", "-lzF", "--no-color", *patterns, "--", *names


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._readers: dict[int, BlobReader] = {}
        self._begun: dict[tuple[str, ...], subprocess.Popen[bytes]] = {}
        self._files: list[str] | None = None
        self._unreadable: list[tuple[str, str]] = []
        self._listings: dict[tuple[str, ...], list[str]] = {}

    @classmethod
    def around(cls, path: Path) -> "Repository | None":
        tops = (folder for folder in (path, *path.parents) if os.path.exists(folder / ".git"))
        return next(map(cls, tops), None)

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                ["git", "-C", str(self.root), *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=os.environ | _ENVIRONMENT,
            )
        except FileNotFoundError:
            raise CannotCheck(f"{self.root} is a git repository. Install git to read it.") from None

    def run(self, *arguments: str) -> str:
        return _output(self.start(*arguments))[0]

    def ask(self, *arguments: str) -> str:
        """The answer to a question that may have none."""
        output, _ = (process := self.start(*arguments)).communicate()
        return "" if process.returncode else os.fsdecode(output).strip()

    def _begin(self, arguments: tuple[str, ...]) -> None:
        if arguments not in self._begun and arguments not in self._listings:
            self._begun[arguments] = self.start(*arguments)

    def _listing(self, arguments: tuple[str, ...]) -> list[str]:
        if arguments not in self._listings:
            self._begin(arguments)
            output, warnings = _output(self._begun.pop(arguments), is_search="grep" in arguments)
            self._unreadable += re.findall(_UNREADABLE, warnings) if warnings else ()
            self._listings[arguments] = output.split("\0")[:-1]
        return self._listings[arguments]

    def begin_files(self) -> None:
        self._begin(_UNTRACKED)
        self._begin(_TRACKED)

    def files(self, folder: str) -> Sequence[str]:
        if self._files is None:
            self.begin_files()
            # A file in conflict is listed once for each side.
            listed = dict.fromkeys((*self._listing(_TRACKED), *self._listing(_UNTRACKED)))
            self._files = sorted(listed)
        return below(self._files, folder)

    def submodules(self, changed_since: str = "") -> list[str]:
        if not (self.root / ".gitmodules").is_file():
            return []
        listing = self.ask("config", "-z", "--file=.gitmodules", "--get-regexp", r"\.path$")
        paths = [entry.partition("\n")[2] for entry in listing.split("\0")[:-1]]
        if paths and changed_since:
            moved = ("diff", "--name-only", "-z", "--ignore-submodules=dirty", changed_since)
            return self.ask(*moved, "--", *paths).split("\0")[:-1]
        return paths

    def untracked(self) -> list[str]:
        return self._listing(_UNTRACKED)

    def unreadable(self) -> dict[str, str]:
        """The folders that a listing had to pass over, each with the reason."""
        return dict(self._unreadable)

    def begin_search(self, search: Search) -> None:
        self._begin(search.arguments())

    def search(self, search: Search) -> list[str]:
        """The tracked files that may now hold one of the words."""
        return self._listing(search.arguments())

    def begin_differences(self, commit: str) -> None:
        """Let git look at every file while we load rules and schemas."""
        self._begin((*_DIFF, commit, "--"))
        self._begin(_UNTRACKED)

    def differences(self, commit: str) -> dict[str, Blob | None]:
        """What `commit` holds for each file that differs now: staged, unstaged or untracked."""
        fields = self._listing((*_DIFF, commit, "--"))
        blobs: dict[str, Blob | None] = dict.fromkeys(self._listing(_UNTRACKED))
        for header, path in zip(fields[::2], fields[1::2], strict=False):
            mode, _, object_id = header[1:].split()[:3]
            blobs[path] = None if mode in _NO_FILE_MODES else Blob(object_id, mode == _LINK_MODE)
        return blobs

    def order(self, names: Iterable[str]) -> None:
        """Blobs that will soon be read."""
        self._reader().order(names)

    def read(self, name: str) -> bytes | None:
        """The blob with this id, or at `COMMIT:PATH`."""
        try:
            return self._reader().read(name)
        except MissingBlob as missing:
            _end(self._readers.pop(os.getpid()).process)
            return None if missing.name == name else self.read(name)

    def _reader(self) -> BlobReader:
        # A forked worker must not share its parent's pipes.
        if os.getpid() not in self._readers:
            self._readers[os.getpid()] = BlobReader(self.start("cat-file", "--batch"))
        return self._readers[os.getpid()]

    def close(self) -> None:
        if reader := self._readers.pop(os.getpid(), None):
            _end(reader.process)
        while self._begun:
            _end(self._begun.popitem()[1])


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.communicate()


def _output(process: subprocess.Popen[bytes], *, is_search: bool = False) -> tuple[str, str]:
    """With the warnings. A search that finds nothing ends with 1."""
    output, complaint = process.communicate()
    if process.returncode and not (process.returncode == 1 and is_search):
        raise CannotCheck(f"git failed: {os.fsdecode(complaint).strip()}")
    return os.fsdecode(output), os.fsdecode(complaint)
