"""Applying fixes. They are tried in memory until none is left, and only then written."""

import os
from bisect import bisect, insort
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from changelint import api
from changelint.formats.patches import patch
from changelint.model.findings import Edit, Finding, Fix, Report
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.options import Options
from changelint.reports.words import place, printable
from changelint.sources.disk import read_named
from changelint.sources.writing import edited, write_file

_ROUNDS = 10


class Repair(NamedTuple):
    before: Report
    after: Report
    applied: list[Fix]
    # The old and the new content of each file that changes, by its name in the report.
    files: dict[str, tuple[bytes, bytes]]

    def write(self, cwd: Path) -> None:
        for file, (old, _) in self.files.items():
            if read_named(Path(file), cwd).data != old:
                raise CannotCheck(f"{file} changed while it was checked. Run the command again.")
        for file, (_, new) in self.files.items():
            write_file(cwd / file, new)

    def diff(self) -> bytes:
        fixes: dict[str, list[Fix]] = {}
        for fix in self.applied:
            for file in {edit.location.file for edit in fix.edits}:
                fixes.setdefault(file, []).append(fix)
        return b"".join(line for file in sorted(fixes) for line in self._diff(file, fixes[file]))

    def _diff(self, file: str, fixes: list[Fix]) -> Iterator[bytes]:
        if any(fix.among_secrets for fix in fixes):
            lines = [f"{file} holds sensitive values, so its lines are not shown:"]
            lines += [f"  {place(fix.edits[0].location)}: {fix.title}" for fix in fixes]
            yield from (f"{printable(line)}\n".encode() for line in lines)
        else:
            yield from patch(os.fsencode(file), *map(_readable, self.files[file]))


def repair(options: Options, *, unsafe: bool = False) -> Repair:
    """Fixes that overlap wait for the next round, as do those that another fix brings to light."""
    before = report = api.check(options)
    applied: list[Fix] = []
    files: dict[str, tuple[bytes, bytes]] = {}
    for _ in range(_ROUNDS):
        fixable, edits = compatible_edits(report.findings, unsafe)
        if not fixable:
            return Repair(before, report, applied, files)
        for file in edits:
            old, latest = files.get(file) or (_content(file, options),) * 2
            files[file] = old, edited(latest, edits[file])
        applied += [finding.fix for finding in fixable if finding.fix]
        buffers = {Path(file): new for file, (_, new) in files.items()}
        report = api.check(replace(options, buffers={**options.buffers, **buffers}))
        if broken := sorted(_unreadable(report) - _unreadable(before)):
            fault = f"would leave {broken[0]} unreadable"
            break
    else:
        fault = f"still had something to change after {_ROUNDS} rounds"
    rules = ", ".join(sorted({finding.rule for finding in fixable}))
    raise CannotCheck(
        f"the fixes of {rules} {fault}, so nothing was written. Mend or --disable the rule."
    )


def compatible_edits(
    findings: Iterable[Finding], unsafe: bool
) -> tuple[list[Finding], dict[str, list[Edit]]]:
    """The findings whose fixes can be applied together, and their edits by file."""
    fixable: list[Finding] = []
    taken: dict[str, list[Edit]] = {}
    for finding in findings:
        fix = finding.fix
        if not (fix and (fix.safe or unsafe)) or any(where.revision for where, _ in fix.edits):
            continue
        if not any(_touches(edit, taken.get(edit.location.file, [])) for edit in fix.edits):
            fixable.append(finding)
            for edit in fix.edits:
                insort(taken.setdefault(edit.location.file, []), edit)
    return fixable, taken


def _touches(edit: Edit, others: list[Edit]) -> bool:
    """`others` are sorted and apart, so only the two around `edit` can."""
    index, (start, end) = bisect(others, edit), _ends(edit)
    around = map(_ends, others[max(0, index - 1) : index + 1])
    return any(start <= other_end and other_start <= end for other_start, other_end in around)


def _ends(edit: Edit) -> tuple[tuple[int, int], tuple[int, int]]:
    where = edit.location
    return (where.line, where.column), (where.end_line, where.end_column)


def _content(file: str, options: Options) -> bytes:
    unsaved = options.buffers.get(Path(file))
    return read_named(Path(file), options.cwd).data if unsaved is None else unsaved


def _unreadable(report: Report) -> set[str]:
    findings = (*report.findings, *(allowed.finding for allowed in report.allowed))
    return {finding.location.file for finding in findings if finding.rule == "core/syntax-error"}


def _readable(data: bytes) -> bytes:
    """A diff is no place for UTF-16."""
    return Source("", data).text.encode(errors="replace") if b"\0" in data else data
