"""Workflow commands that GitHub Actions shows as annotations."""

from collections.abc import Iterable

from changelint.model.findings import Report
from changelint.model.fingerprints import path_from
from changelint.model.text import Location
from changelint.plugins.hooks import Style
from changelint.reports.words import details, listed, place, printable, scope, sentence, tally

_COMMANDS = {"error": "error", "warning": "warning", "info": "notice"}
_PROPERTY_ESCAPES = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def render(report: Report, style: Style) -> str:
    root = report.root
    lines = [
        _command("error", "changelint could not check", problem.location, root, [str(problem)])
        for problem in report.problems
    ]
    for finding in report.findings:
        # The log shows the message alone, so that names the place too.
        text = [f"{place(finding.location)}: {sentence(finding)}", *details(finding)]
        lines.append(
            _command(_COMMANDS[finding.severity], finding.rule, finding.location, root, text)
        )
    for finding, reason, by in listed(report.allowed, style):
        text = [sentence(finding), f"Allowed by {by}: {reason}"]
        lines.append(_command("notice", f"{finding.rule} (allowed)", finding.location, root, text))
    for location, reason in report.unchecked if style.verbose else ():
        lines.append(_command("notice", "unchecked", location, root, [reason]))
    return "".join(f"{line}\n" for line in (*lines, f"{tally(report)}. {scope(report)}."))


def _command(name: str, title: str, where: Location | None, root: str, text: Iterable[str]) -> str:
    properties: dict[str, object] = {"title": title}
    if where:
        properties["file"] = path_from(root, where.file)
    # The lines of an old revision would mark whatever stands there now.
    if where and not where.revision:
        properties |= {"line": where.line, "endLine": where.end_line}
        if where.line == where.end_line:
            properties |= {"col": where.column, "endColumn": where.end_column}
    written = ",".join(
        f"{key}={printable(str(value)).translate(_PROPERTY_ESCAPES)}"
        for key, value in properties.items()
    )
    message = "%0A".join(printable(line).replace("%", "%25") for line in text)
    return f"::{name} {written}::{message}"
