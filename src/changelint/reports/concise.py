"""One line for each finding, in the form that editors parse."""

from changelint.model.findings import Report
from changelint.model.text import Location
from changelint.plugins.hooks import Style
from changelint.reports.words import allowance, listed, place, printable, scope, tally


def render(report: Report, style: Style) -> str:
    lines = [f"{_place(f.location)}: {f.severity}: {f.message} [{f.rule}]" for f in report.findings]
    lines += map(allowance, listed(report.allowed, style))
    if style.verbose:
        lines += [f"{_place(where)}: unchecked: {reason}" for where, reason in report.unchecked]
    lines.append(f"{tally(report)}. {scope(report)}.")
    return "".join(f"{printable(line)}\n" for line in lines)


def _place(location: Location) -> str:
    return place(location._replace(revision=""))
