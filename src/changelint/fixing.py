"""Applying fixes. They are tried in memory until none is left, and only then written."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import diff_bytes, unified_diff
from pathlib import Path
from typing import NamedTuple

from changelint import api
from changelint.model.findings import Edit, Finding, Fix, Report
from changelint.model.problems import CannotCheck
from changelint.model.text import Location, Source
from changelint.options import Options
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
        return b"".join(line for file in sorted(self.files) for line in self._diff(file))

    def _diff(self, file: str) -> Iterator[bytes]:
        name = file.encode(errors="surrogateescape")
        fixes = [fix for fix in self.applied if any(e.location.file == file for e in fix.edits)]
        if any(fix.among_secrets for fix in fixes):
            yield b"%s holds sensitive values, so its lines are not shown:\n" % name
            yield from (f"  {fix.edits[0].location}: {fix.title}\n".encode() for fix in fixes)
            return
        old, new = (_readable(data).splitlines(keepends=True) for data in self.files[file])
        for line in diff_bytes(unified_diff, old, new, b"a/" + name, b"b/" + name):
            yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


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
        rivals = ((new, old) for new, _ in fix.edits for old, _ in taken.get(new.file, ()))
        if not any(_touch(new, old) for new, old in rivals):
            fixable.append(finding)
            for edit in fix.edits:
                taken.setdefault(edit.location.file, []).append(edit)
    return fixable, taken


def _touch(one: Location, other: Location) -> bool:
    return one[1:3] <= other[3:5] and other[1:3] <= one[3:5]


def _content(file: str, options: Options) -> bytes:
    unsaved = options.buffers.get(Path(file))
    return read_named(Path(file), options.cwd).data if unsaved is None else unsaved


def _unreadable(report: Report) -> set[str]:
    findings = (*report.findings, *(allowed.finding for allowed in report.allowed))
    return {finding.location.file for finding in findings if finding.rule == "core/syntax-error"}


def _readable(data: bytes) -> bytes:
    """A diff is no place for UTF-16."""
    return Source("", data).text.encode(errors="replace") if b"\0" in data else data
