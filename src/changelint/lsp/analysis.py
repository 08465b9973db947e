"""What is known about the open files. It is used from one thread, away from the protocol."""

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from changelint.lsp.marks import marks, thinned
from changelint.lsp.session import Session, home_of
from changelint.model.findings import Finding


class Snapshot(NamedTuple):
    """The editor's state at one moment."""

    buffers: Mapping[Path, bytes]
    folders: list[Path]
    # The editor saw files change on disk.
    reload: bool = False


class Analysis:
    def __init__(self) -> None:
        self._snapshot = Snapshot({}, [])
        self._sessions: dict[Path, Session] = {}
        self._homes: dict[Path, Path] = {}
        # The open files that are up to date, each with what its check found in any file.
        self._found: dict[Path, list[Finding]] = {}

    def update(self, snapshot: Snapshot) -> None:
        homes = {file: home_of(file, snapshot.folders) for file in snapshot.buffers}
        for home in self._sessions.keys() - set(homes.values()):
            self._sessions.pop(home).close()
        current: set[Path] = set()
        for home in set(homes.values()):
            own = {file: data for file, data in snapshot.buffers.items() if homes[file] == home}
            if home not in self._sessions:
                self._sessions[home] = Session(home)
            if not self._sessions[home].update(own, reload=snapshot.reload):
                current.update(file for file in own if self._homes.get(file) == home)
        self._found = {file: found for file, found in self._found.items() if file in current}
        self._snapshot, self._homes = snapshot, homes

    def due(self) -> list[Path]:
        """The open files that need checking."""
        return sorted(self._homes.keys() - self._found.keys())

    def check(self, file: Path) -> Session:
        """Bring an open file up to date, and give its session."""
        session = self._sessions[self._homes[file]]
        if file not in self._found:
            found = marks(session, file)
            if session.missed_a_change:
                self.update(self._snapshot._replace(reload=True))
                session = self._sessions[self._homes[file]]
                found = marks(session, file)
            self._found[file] = found
        return session

    def findings(self) -> dict[Path, list[Finding]]:
        """By the file that they are in, which need not be open: a template, for its values."""
        by_file: dict[Path, list[Finding]] = {file: [] for file in self._found}
        for finding in chain.from_iterable(self._found.values()):
            by_file.setdefault(Path(finding.location.file), []).append(finding)
        due = self.due()
        return {file: list(thinned(found)) for file, found in by_file.items() if file not in due}

    def problems(self) -> Iterator[str]:
        """Those that are not before the user's eyes, as a mark in an open file."""
        for session in self._sessions.values():
            where = session.problem and session.problem.location
            if session.problem and not (where and session.folder / where.file in self._homes):
                yield str(session.problem)
