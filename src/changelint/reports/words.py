"""What the formats for people share."""

import re

from changelint.model.findings import SEVERITIES, Report
from changelint.model.text import Location
from changelint.model.wording import counted

# Controls, lone surrogates, and the characters that break or reorder a line.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text from a checked file as one harmless line, with every column where it was."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n" else "\ufffd", text)


def place(location: Location) -> str:
    at_revision = f" at {location.revision[:8]}" if location.revision else ""
    return printable(f"{location}{at_revision}")


def tally(report: Report) -> str:
    severities = [finding.severity for finding in report.findings]
    nouns = {"error": "error", "warning": "warning", "info": "note"}
    parts = [counted(severities.count(s), nouns[s]) for s in SEVERITIES if s in severities]
    if report.problems:
        parts.append(f"{counted(len(report.problems), 'check')} could not run")
    parts = parts or ["No findings"]
    if report.allowed:
        parts.append(f"{len(report.allowed):,} allowed")
    return ", ".join(parts)


def scope(report: Report) -> str:
    files, resources, compared, base = report.summary
    checked = f"Checked {counted(resources, 'resource')} in {counted(files, 'file')}"
    against = f"compared {compared:,} with {base}" if base else "no change was checked: no old side"
    left = f"; {len(report.unchecked):,} left unchecked" if report.unchecked else ""
    return printable(f"{checked}; {against}{left}")
