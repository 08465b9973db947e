"""The findings that a repository had when it adopted the gate."""

import json
from collections import Counter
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
        self._tree = run.sides.new
        self._folder = run.settings.folder
        document = source and read_one(source, "baseline")
        content = document.value if document else {}
        self._reason: str = content.get("reason", _REASON)
        self._entries = [Entry(**entry) for entry in content.get("findings", ())]

    def apply(self, report: Report) -> Report:
        """Each entry covers one finding, in its own file or, if that is gone, in any."""
        entries = [self._entry(finding, report) for finding in report.findings]
        keys = {entry.key for entry in entries if entry}
        stored = [entry for entry in self._entries if entry.key in keys]
        files = {entry.file for entry in stored}
        gone = {file for file in files if not self._tree.exists(join(self._folder, file))}
        waiting = Counter((None if file in gone else file, key) for file, _, _, key in stored)
        findings, allowed = [], [*report.allowed]
        for finding, entry in zip(report.findings, entries, strict=True):
            places = [(entry.file, entry.key), (None, entry.key)] if entry else []
            if place := next(filter(waiting.get, places), None):
                waiting[place] -= 1
                allowed.append(Allowed(finding, self._reason, "baseline"))
            else:
                findings.append(finding)
        return report._replace(findings=tuple(findings), allowed=tuple(allowed))

    def text(self, report: Report) -> str:
        """One finding to a line, sorted, so that a diff is readable and merges cleanly."""
        entries = filter(None, (self._entry(finding, report) for finding in report.findings))
        lines = ",\n".join(json.dumps(entry._asdict()) for entry in sorted(entries))
        reason = json.dumps(self._reason)
        return f'{{"version": 1, "reason": {reason}, "findings": [\n{lines}\n]}}\n'

    def _entry(self, finding: Finding, report: Report) -> Entry | None:
        if finding.about_change:
            return None
        file = path_from(join(report.root, self._folder), finding.location.file)
        resource = "" if finding.resource == finding.location.file else finding.resource
        return Entry(file, finding.rule, resource, digest(finding.rule, finding.signature))
