"""One line for each finding, in the form that editors parse."""

from changelint.model.findings import Report
from changelint.plugins.hooks import Style
from changelint.reports.words import printable, scope, tally


def render(report: Report, style: Style) -> str:
    lines = [f"{f.location}: {f.severity}: {f.message} [{f.rule}]" for f in report.findings]
    if style.verbose:
        lines += [f"{location}: unchecked: {reason}" for location, reason in report.unchecked]
    lines.append(f"{tally(report)}. {scope(report)}.")
    return "".join(f"{printable(line)}\n" for line in lines)
