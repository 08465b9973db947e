"""The open files that share settings, and the checker that is kept alive for them."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from changelint.engine.setup import prepare
from changelint.lsp.checking import LiveChecker
from changelint.model.findings import Report
from changelint.model.problems import CannotCheck, ReadError, as_problem
from changelint.options import Options
from changelint.pairs.pair import Pair
from changelint.rules.packs import MANIFEST
from changelint.settings import FILE_NAME
from changelint.sources.buffers import BufferedTree, Stamps
from changelint.sources.disk import read_named
from changelint.sources.git import Repository

# What a commit, a switch, a fetch or `git mv` touches.
_GIT_FILES = (
    *("HEAD", "logs/HEAD", "index"),
    *("packed-refs", "reftable", "refs/heads", "refs/remotes/origin"),
)


def home_of(file: Path, workspace_folders: list[Path]) -> Path:
    """The folder whose settings apply to a file; for a file that belongs nowhere, itself."""
    repository = Repository.around(file.parent)
    holding = [folder for folder in workspace_folders if file.is_relative_to(folder)]
    top = repository.root if repository else max(holding, default=None)
    folders = [folder for folder in file.parents if folder.is_relative_to(top or file.parent)]
    return next((one for one in folders if os.path.isfile(one / FILE_NAME)), top or file)


def saved_text(file: Path) -> bytes | None:
    # To open a pipe would be to wait for ever.
    with suppress(CannotCheck):
        return read_named(file, file.parent).data if os.path.isfile(file) else None
    return None


class Session:
    """Locations in its reports are relative to `folder`."""

    def __init__(self, home: Path) -> None:
        self.folder = home if os.path.isdir(home) else home.parent
        self._options = Options(paths=[home], changed=True, jobs=1, cwd=self.folder)
        self._buffers: Mapping[Path, bytes] = {}
        self._checker: LiveChecker | None = None
        self._stamps: list[Stamps] = []
        # What the checker was made from. None if that is not known, as it could not be made.
        self._loaded: set[Path] | None = None
        # The last file edited, until it is checked and so has told the others what it offers.
        self._unheard: Path | None = None
        # Why the settings or the old side are not in use.
        self.problem: CannotCheck | None = None

    def update(self, buffers: Mapping[Path, bytes], *, reload: bool = False) -> bool:
        """Take the buffers as they are now. True if any result may have changed."""
        before, self._buffers = self._buffers, buffers
        touched = {file for file, _ in before.items() ^ buffers.items()}
        # To open or close a file whose text is that on disk changes nothing.
        saved = {file: saved_text(file) for file in before.keys() ^ buffers.keys()}
        edited = [f for f in touched if before.get(f, saved.get(f)) != buffers.get(f, saved.get(f))]
        reload = reload or not before or any(stamps.are_stale() for stamps in self._stamps)
        is_typing = not reload and len(edited) == 1 and edited[0] not in saved
        if (reload or edited) and not (is_typing and self._edit(edited[0])):
            self._load()
        return reload or bool(edited)

    def _edit(self, file: Path) -> bool:
        """Hand a file's new text to the checker. False if that must be made anew."""
        is_loaded = self._loaded is None or file in self._loaded
        if self._checker is None or is_loaded or self._unheard not in (None, file):
            return False
        self._checker.edit(self._checker.run.sides.path_of(file), self._buffers[file])
        self._unheard = file
        return True

    def texts_of(self, label: str) -> tuple[str, str]:
        """A file's old and new text; empty where it does not exist."""
        assert self._checker
        sides = self._checker.run.sides
        path = sides.path_of(self.folder / label)
        old, new = (tree and tree.source(path) for tree in (sides.old, sides.new))
        return old.text if old else "", new.text if new else ""

    @property
    def missed_a_change(self) -> bool:
        return any(stamps.came_late for stamps in self._stamps)

    def _load(self) -> None:
        self.close()
        self.problem, self._stamps = None, [self._git_stamps()]
        self._loaded = self._unheard = None
        asked = replace(self._options, buffers=self._buffers)
        # What can be checked still is, and the user is told what cannot.
        bare = replace(asked, settings=Path(os.devnull))
        for options in (asked, replace(asked, no_base=True), bare, replace(bare, no_base=True)):
            try:
                self._checker = LiveChecker(options)
                break
            except Exception as error:
                self.problem = self.problem or as_problem(error, "while reading the settings")
        if self.problem:
            where = self.problem.location
            for name in (FILE_NAME, where.file if where else FILE_NAME):
                self._stamps[0].take(name)
        if self._checker and isinstance(tree := self._checker.run.sides.new, BufferedTree):
            self._stamps.append(tree.stamps)
            self._loaded = None if options.settings else tree.stamps.taken()

    def _git_stamps(self) -> Stamps:
        stamps = Stamps(self.folder)
        if repository := Repository.around(self.folder):
            asked = (argument for name in _GIT_FILES for argument in ("--git-path", name))
            with suppress(CannotCheck):
                for path in repository.run("rev-parse", *asked).splitlines():
                    stamps.take(str(repository.root / path))
        else:
            stamps.take(".git")
        return stamps

    def check(self, file: Path) -> Report | None:
        if self._checker is None:
            return None
        unheard, self._unheard = self._unheard, None
        if unheard and unheard != file:
            self.check(unheard)
        return self._checker.check_paths([self._checker.run.sides.path_of(file)])

    def pairs_in(self, file: Path) -> list[Pair]:
        """Empty where the file's marks say that it cannot be checked."""
        if self._checker:
            with suppress(CannotCheck, ReadError):
                return self._checker.pairs_in(self._checker.run.sides.path_of(file))
        return []

    def pack_problem(self, file: Path) -> CannotCheck | None:
        """What is wrong with the pack that a file is part of, in use or not."""
        folders = (folder for folder in file.parents[:2] if os.path.isfile(folder / MANIFEST))
        if (pack := next(folders, None)) is None:
            return None
        try:
            prepare(replace(self._options, buffers=self._buffers, packs=[str(pack)], no_base=True))
        except CannotCheck as problem:
            return problem
        return None

    def close(self) -> None:
        if self._checker:
            self._checker.run.sides.close()
        self._checker = None
