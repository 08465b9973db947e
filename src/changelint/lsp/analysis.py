"""What is known about the open files. It is used from one thread, away from the protocol."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from changelint.lsp.session import Session, home_of
from changelint.model.findings import Finding, Related, Severity
from changelint.model.problems import CannotCheck
from changelint.model.text import Location
from changelint.sources.disk import label_of

PROBLEM_RULE = "cannot-check"
# Relates a finding that is repeated at its cause to its own place.
ECHOED = "it takes effect here"
_TOP = (1, 1, 1, 1)


class Snapshot(NamedTuple):
    """The editor's state at one moment."""

    buffers: Mapping[Path, bytes]
    folders: list[Path]
    # The editor saw files change on disk.
    reload: bool = False


class Analysis:
    """The locations of its findings have absolute paths."""

    def __init__(self) -> None:
        self._sessions: dict[Path, Session] = {}
        self._session_of: dict[Path, Session] = {}
        self._found: dict[Path, list[Finding]] = {}
        # Open files whose findings are out of date.
        self._due: set[Path] = set()

    def update(self, snapshot: Snapshot) -> list[Path]:
        """The files that need checking."""
        homes = {file: home_of(file, snapshot.folders) for file in snapshot.buffers}
        for home in self._sessions.keys() - set(homes.values()):
            self._sessions.pop(home).close()
        for home in set(homes.values()):
            own = {file: data for file, data in snapshot.buffers.items() if homes[file] == home}
            if home not in self._sessions:
                self._sessions[home] = Session(home)
            if self._sessions[home].update(own, reload=snapshot.reload):
                self._due.update(own)
        self._session_of = {file: self._sessions[home] for file, home in homes.items()}
        self._due.intersection_update(homes)
        for file in self._found.keys() - (homes.keys() - self._due):
            del self._found[file]
        return sorted(self._due)

    def checked(self, file: Path, snapshot: Snapshot) -> Session:
        """The session of an open file, up to date with its text."""
        self.update(snapshot)
        self.check(file)
        return self._session_of[file]

    def problems(self) -> list[str]:
        return [str(session.problem) for session in self._sessions.values() if session.problem]

    def check(self, file: Path | None) -> dict[Path, list[Finding]]:
        """Check `file` if it is due, and give all current findings.

        They are by the file that they are in, which need not be open: a template, for its values.
        """
        if file and file in self._due:
            self._due.remove(file)
            session = self._session_of[file]
            self._found[file] = [_absolute(one, session.folder) for one in _findings(session, file)]
        by_file: dict[Path, dict[Finding, None]] = {file: {} for file in self._found}
        for finding in (finding for found in self._found.values() for finding in found):
            by_file.setdefault(Path(finding.location.file), {})[finding] = None
        return {file: list(found) for file, found in by_file.items() if file not in self._due}


def _findings(session: Session, file: Path) -> Iterator[Finding]:
    problems = [session.problem, session.pack_problem(file)]
    try:
        report = session.check(file)
    except CannotCheck as obstacle:
        report = None
        problems.append(obstacle)
    for finding in report.findings if report else ():
        # What was removed has no place in today's text.
        if finding.location.revision:
            was = Related(finding.location, "before this change")
            top = Location(finding.location.file, *_TOP)
            finding = finding._replace(location=top, related=(was, *finding.related))
        yield finding
        yield from _at_its_cause(finding, label_of(file, session.folder))
    is_checked = report is None or report.summary.files > 0
    for problem in filter(None, (*problems, *(report.problems if report else ()))):
        if problem.location:
            yield _as_finding("error", problem.message, problem.location)
        is_here = problem.location and problem.location.file == label_of(file, session.folder)
        if (is_checked and not is_here) or not problem.location:
            yield _as_finding(
                "warning", f"not fully checked: {problem}", Location(str(file), *_TOP)
            )


def _at_its_cause(finding: Finding, label: str) -> Iterator[Finding]:
    """Someone who edits a variable or a chart's values sees there what it does elsewhere."""
    causes = (one.location for one in finding.related if not one.location.revision)
    cause = next((where for where in causes if where.file == label), None)
    if cause and finding.about_change and finding.location.file != label:
        yield finding._replace(
            message=f"{finding.resource}: {finding.message}",
            location=cause,
            related=(Related(finding.location, ECHOED),),
            fix=None,
        )


def _as_finding(severity: Severity, message: str, location: Location) -> Finding:
    return Finding(PROBLEM_RULE, severity, "invalid", message, "", location, "", ())


def _absolute(finding: Finding, folder: Path) -> Finding:
    def moved(location: Location) -> Location:
        return location._replace(file=os.path.normpath(folder / location.file))

    fix = finding.fix and finding.fix._replace(
        edits=tuple(edit._replace(location=moved(edit.location)) for edit in finding.fix.edits)
    )
    related = tuple(one._replace(location=moved(one.location)) for one in finding.related)
    return finding._replace(location=moved(finding.location), related=related, fix=fix)
