"""GitLab's code quality report."""

from changelint.model.findings import Report
from changelint.model.fingerprints import digest, fingerprints, path_from
from changelint.model.text import Location
from changelint.model.values import Json
from changelint.plugins.hooks import Style
from changelint.reports.json import serialize
from changelint.reports.words import printable, sentence
from changelint.settings import FILE_NAME

_SEVERITIES = {"error": "critical", "warning": "minor", "info": "info"}


def render(report: Report, style: Style) -> str:
    def issue(check: str, severity: str, text: str, where: Location | None, stamp: str) -> Json:
        path, line = (path_from(report.root, where.file), where.line) if where else (FILE_NAME, 1)
        return {
            "check_name": check,
            "description": printable(text),
            "severity": severity,
            "fingerprint": stamp,
            "location": {"path": path, "lines": {"begin": line}},
        }

    issues = [
        issue("could-not-check", "blocker", problem.message, problem.location, digest(str(problem)))
        for problem in report.problems
    ]
    stamps = fingerprints(report.findings, report.root)
    for finding, stamp in zip(report.findings, stamps, strict=True):
        severity = _SEVERITIES[finding.severity]
        issues.append(issue(finding.rule, severity, sentence(finding), finding.location, stamp))
    return serialize(issues)
