"""The versioned report for programs."""

import json

from changelint.model.findings import Finding, Report
from changelint.model.text import Location
from changelint.model.values import Json
from changelint.plugins.hooks import Style

VERSION = 1


def render(report: Report, style: Style) -> str:
    content = {
        "version": VERSION,
        "findings": list(map(_finding, report.findings)),
        "allowed": [_finding(a.finding) | {"reason": a.reason, "by": a.by} for a in report.allowed],
        "unchecked": [_place(where) | {"reason": reason} for where, reason in report.unchecked],
        "problems": [
            (_place(problem.location) if problem.location else {}) | {"message": problem.message}
            for problem in report.problems
        ],
        "summary": report.summary._asdict() | {"base": report.summary.base or None},
    }
    return serialize(content)


def serialize(content: Json) -> str:
    """One line of ASCII. Printed in a CI's log, it holds no command: `##[` is escaped."""
    return json.dumps(content).replace("##", "#\\u0023") + "\n"


def _finding(finding: Finding) -> dict[str, Json]:
    content = {
        "rule": finding.rule,
        "severity": finding.severity,
        "effect": finding.effect,
        "message": finding.message,
        "help": finding.help,
        **_place(finding.location),
        "resource": finding.resource,
        "path": finding.path,
        "related": [_place(where) | {"message": message} for where, message in finding.related],
    }
    if fix := finding.fix:
        edits = [_place(where) | {"text": text} for where, text in fix.edits]
        content["fix"] = {"title": fix.title, "safe": fix.safe, "edits": edits}
    return content


def _place(location: Location) -> dict[str, Json]:
    return {name: value for name, value in location._asdict().items() if value != ""}
