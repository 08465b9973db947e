"""What the editor shows of a report. A mark is a finding with absolute paths, but for its fix."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from changelint.lsp.session import Session
from changelint.model.findings import Finding, Fix, Related, Report, Severity
from changelint.model.problems import as_problem
from changelint.model.text import Location
from changelint.settings import FILE_NAME
from changelint.sources.disk import label_of

PROBLEM_RULE = "cannot-check"
UNCHECKED_RULE = "unchecked"
# Relates a finding that is repeated at its cause to its own place.
ECHOED = "it takes effect here"
_MOST_AT_ONE_PLACE = 5
_SETTINGS = {"--base": "base", "--schema": "schemas"}


def marks(session: Session, file: Path) -> list[Finding]:
    """Checks an open file. Marks may be in other files: in a template, for its values."""
    top = Location(label_of(file, session.folder), 1, 1, 1, 1)
    problems, found, is_ours = [session.problem], [], True
    try:
        problems.append(session.pack_problem(file))
        if report := session.check(file):
            found = [*_findings(report, top, session), *_unchecked(report, top)]
            problems += report.problems
            is_ours = report.summary.files > 0
    except Exception as error:
        problems.append(as_problem(error, f"while checking {file.name}"))
    for problem in filter(None, problems):
        if where := problem.location:
            found.append(_mark(PROBLEM_RULE, "error", problem.message, where))
        if where is None or (is_ours and where.file != top.file):
            found.append(_mark(PROBLEM_RULE, "warning", f"not fully checked: {problem}", top))
    return [_absolute(one, session.folder) for one in found]


def thinned(found: Iterable[Finding]) -> Iterator[Finding]:
    """One line of a module, a template or a base can stand for a hundred resources."""
    places: dict[object, dict[str, list[Finding]]] = {}
    for one in found:
        at_place = places.setdefault((one.location, one.rule, one.severity), {})
        at_place.setdefault(one.message, []).append(one)
    for at_place in places.values():
        shown = list(map(_as_one, at_place.values()))
        if len(hidden := shown[_MOST_AT_ONE_PLACE:]) > 1:
            message = f"and {len(hidden):,} more here, which `changelint check` lists"
            rest = _mark(hidden[0].rule, hidden[0].severity, message, hidden[0].location)
            shown[_MOST_AT_ONE_PLACE:] = [rest]
        yield from shown


def _as_one(alike: list[Finding]) -> Finding:
    first, others = alike[0], len({one.resource for one in alike}) - 1
    where = f" (in {first.resource} and {others:,} more)" if others else ""
    return first._replace(message=first.message + where)


def _findings(report: Report, top: Location, session: Session) -> Iterator[Finding]:
    lines_today = cache(lambda label: _lines_today(*session.texts_of(label)))
    for finding in report.findings:
        where = finding.location
        causes = [one.location for one in finding.related if not one.location.revision]
        # What was removed is marked where it stood.
        if where.revision:
            line = lines_today(where.file).get(where.line, where.line)
            was = Related(where, "before this change")
            place = Location(where.file, line, 1, line, 1)
            finding = finding._replace(location=place, related=(was, *finding.related))
            if lines_today(top.file) and not lines_today(where.file):
                causes.append(top)
        yield finding
        # Someone who edits a variable or a chart's values sees there what it does elsewhere.
        cause = next((one for one in causes if one.file == top.file != where.file), None)
        if cause:
            is_named = finding.message.startswith(finding.resource)
            yield finding._replace(
                message=finding.message if is_named else f"{finding.resource}: {finding.message}",
                location=cause,
                related=(Related(finding.location, ECHOED),),
                fix=None,
            )


def _lines_today(old: str, new: str) -> dict[int, int]:
    """For each old line, the one that is now in its place. Empty if nothing changed.

    Lines that are unique on both sides keep the count in step, as in a patience diff.
    """
    if old == new:
        return {}
    before, after = old.split("\n"), new.removesuffix("\n").split("\n")
    old_counts, new_counts = Counter(before), Counter(after)
    anchors = {
        text: at for at, text in enumerate(after) if old_counts[text] == new_counts[text] == 1
    }
    lines, at = {}, 0
    for number, text in enumerate(before, 1):
        at = min(anchors.get(text, at), len(after) - 1)
        lines[number] = at + 1
        at += after[at] == text
    return lines


def _unchecked(report: Report, top: Location) -> Iterator[Finding]:
    """Each reason once: those in the file, or all where they explain why nothing was checked."""
    places: dict[str, Location] = {}
    for where, reason in report.unchecked:
        if where.file == top.file:
            places.setdefault(reason, top if where.revision else where)
        elif not report.summary.resources:
            places[f"{where}: {reason}"] = top
    for reason, where in places.items():
        yield _mark(UNCHECKED_RULE, "info", f"not checked: {reason}", where)


def _mark(rule: str, severity: Severity, message: str, location: Location) -> Finding:
    advice = " ".join(
        f"For the editor, {option} is `{key}` in {FILE_NAME}."
        for option, key in _SETTINGS.items()
        if option in message
    )
    return Finding(rule, severity, "invalid", message, advice, location, "", ())


def _absolute(finding: Finding, folder: Path) -> Finding:
    related = tuple(one._replace(location=_under(folder, one.location)) for one in finding.related)
    return finding._replace(location=_under(folder, finding.location), related=related)


def absolute_fix(fix: Fix, folder: Path) -> Fix:
    edits = (edit._replace(location=_under(folder, edit.location)) for edit in fix.edits)
    return fix._replace(edits=tuple(edits))


def _under(folder: Path, location: Location) -> Location:
    return location._replace(file=os.path.normpath(folder / location.file))
