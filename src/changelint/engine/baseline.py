"""The findings that a repository had when it adopted the gate."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from changelint.model.findings import Allowed, Finding, Report
from changelint.model.fingerprints import digest, path_from
from changelint.model.text import Source
from changelint.plugins.run import Run
from changelint.schemas.own_files import read_one
from changelint.sources.tree import join

_REASON = "it was there when the baseline was written"


class Entry(NamedTuple):
    """`file` starts at the baseline's folder. `resource` is there for those who read it."""

    file: str
    rule: str
    resource: str
    key: str


class Baseline:
    def __init__(self, run: Run, source: Source | None) -> None:
        self._run = run
        document = source and read_one(source, "baseline")
        content = document.value if document else {}
        self._reason: str = content.get("reason", _REASON)
        self._entries = [Entry(**entry) for entry in content.get("findings", ())]

    def apply(self, report: Report) -> Report:
        """Each entry covers one finding, in its own file or, if that is gone, in any."""
        tree, folder = self._run.sides.new, self._run.settings.folder
        entries = self._entries_of(report)
        keys = {entry.key for entry in entries.values()}
        waiting = Counter(
            (file if tree.exists(join(folder, file)) else None, key)
            for file, _, _, key in self._entries
            if key in keys
        )
        covered = set()
        for index, (file, _, _, key) in entries.items():
            place = (file, key) if waiting[file, key] else (None, key)
            if waiting[place]:
                waiting[place] -= 1
                covered.add(index)
        allowed = (Allowed(report.findings[i], self._reason, "baseline") for i in sorted(covered))
        return report._replace(
            findings=tuple(f for index, f in enumerate(report.findings) if index not in covered),
            allowed=(*report.allowed, *allowed),
        )

    def text(self, report: Report, findings: Iterable[Finding]) -> str:
        """One finding to a line, sorted, so that a diff is readable and merges cleanly."""
        entries = sorted(self._entries_of(report._replace(findings=tuple(findings))).values())
        lines = ",\n".join(json.dumps(entry._asdict()) for entry in entries)
        return (
            f'{{"version": 1, "reason": {json.dumps(self._reason)}, "findings": [\n{lines}\n]}}\n'
        )

    def _entries_of(self, report: Report) -> dict[int, Entry]:
        """By the finding's index. One about a change has none."""
        home, entries = join(report.root, self._run.settings.folder), {}
        for index, finding in enumerate(report.findings):
            if not finding.about_change:
                file = path_from(home, finding.location.file)
                resource = "" if finding.resource == finding.location.file else finding.resource
                key = digest(finding.rule, finding.signature)
                entries[index] = Entry(file, finding.rule, resource, key)
        return entries
