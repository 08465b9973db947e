"""For a terminal: each finding with a code frame."""

from collections.abc import Iterator
from unicodedata import combining, east_asian_width

import click

from changelint.model.findings import Finding, Report
from changelint.plugins.hooks import Style
from changelint.reports.words import allowance, listed, place, printable, scope, tally

_COLORS = {"error": "red", "warning": "yellow", "info": "cyan"}
_FRAME_WIDTH = 160


def render(report: Report, style: Style) -> str:
    lines = [line for finding in report.findings for line in _finding(finding)]
    lines += map(allowance, listed(report.allowed, style))
    for location, reason in report.unchecked if style.verbose else ():
        lines.append(f"{place(location)}: unchecked: {printable(reason)}")
    hint = " (--verbose lists them)" if report.unchecked and not style.verbose else ""
    lines.append(f"{click.style(tally(report), bold=True)}. {scope(report)}{hint}.")
    text = "\n".join(lines) + "\n"
    return text if style.color else click.unstyle(text)


def _finding(finding: Finding) -> Iterator[str]:
    color = _COLORS[finding.severity]
    heading = click.style(f"{finding.severity}[{finding.rule}]", fg=color, bold=True)
    yield f"{heading}: {click.style(printable(finding.message), bold=True)}"
    margin = " " * len(str(finding.location.line))
    where = place(finding.location)
    whose = "" if finding.resource == finding.location.file else f" ({printable(finding.resource)})"
    yield f"{margin}{_dim('-->')} {where}{whose}"
    if finding.excerpt:
        yield from _frame(finding, margin, color)
    for location, message in finding.related:
        yield f"{margin} {_dim('=')} {place(location)}: {printable(message)}"
    if finding.help:
        yield f"{click.style('help', fg='cyan', bold=True)}: {printable(finding.help)}"
    if fix := finding.fix:
        option = "--fix" if fix.safe else "--fix --unsafe-fixes"
        yield f"{click.style('fix', fg='cyan', bold=True)}: {printable(fix.title)} ({option})"
    yield ""


def _frame(finding: Finding, margin: str, color: str) -> Iterator[str]:
    _, line, column, end_line, end_column, _ = finding.location
    *above, (_, text) = finding.excerpt
    yield _dim(f"{margin} |")
    for number, heading in above:
        yield f"{_dim(f'{number:>{len(margin)}} |')} {printable(heading[:_FRAME_WIDTH])}"
    skipped = column - _FRAME_WIDTH // 2 if column > _FRAME_WIDTH - 20 else 0
    text = printable(text[skipped : skipped + _FRAME_WIDTH])
    start = column - 1 - skipped
    marked = text[start : end_column - 1 - skipped if end_line == line else None]
    carets = click.style("^" * max(1, _width(marked)), fg=color, bold=True)
    yield f"{_dim(f'{line} |')} {text}".rstrip()
    yield f"{_dim(f'{margin} |')} {' ' * _width(text[:start])}{carets}"


def _width(text: str) -> int:
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def _dim(text: str) -> str:
    return click.style(text, fg="blue", bold=True)
