"""What the formats for people share."""

import re
from collections.abc import Iterable, Iterator

from changelint.model.findings import SEVERITIES, Allowed, Finding, Report
from changelint.model.text import Location
from changelint.model.wording import counted
from changelint.plugins.hooks import Style

# Controls, lone surrogates, and the characters that break or reorder a line.
_UNPRINTABLE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(text: str) -> str:
    """Text from a checked file as one harmless line, with every column where it was."""
    if not text.isprintable():
        text = re.sub(_UNPRINTABLE, lambda found: " " if found[0] in "\t\n" else "\ufffd", text)
    # The runners of GitHub and Azure obey these anywhere in a line of the log.
    return text.replace("##[", "##\ufffd").replace("##vso[", "##vso\ufffd")


def place(location: Location) -> str:
    at_revision = f" at {location.revision[:8]}" if location.revision else ""
    # GitHub's runner also obeys a line that starts with two colons.
    here = "./" if location.file.lstrip().startswith(":") else ""
    return printable(f"{here}{location}{at_revision}")


def sentence(finding: Finding) -> str:
    """The message, for a format that has no other place for the resource."""
    is_named = finding.message.startswith(f"{finding.resource} ")
    whose = "" if is_named or finding.resource == finding.location.file else f"{finding.resource}: "
    stop = "" if finding.message.endswith((".", "?")) else "."
    return printable(f"{whose}{finding.message}{stop}")


def details(finding: Finding) -> Iterator[str]:
    yield from (f"{place(where)}: {printable(message)}" for where, message in finding.related)
    if finding.help:
        yield f"help: {printable(finding.help)}"


def listed(allowed: Iterable[Allowed], style: Style) -> list[Allowed]:
    """A baseline may cover thousands, all for one reason, so those are counted."""
    return [one for one in allowed if style.verbose or one.by != "baseline"]


def allowance(allowed: Allowed) -> str:
    finding, reason, by = allowed
    text = f"allowed by {by}: {finding.rule} on {finding.resource}: {reason}"
    return f"{place(finding.location)}: {printable(text)}"


def tally(report: Report) -> str:
    severities = [finding.severity for finding in report.findings]
    nouns = {"error": "error", "warning": "warning", "info": "note"}
    parts = [counted(severities.count(s), nouns[s]) for s in SEVERITIES if s in severities]
    if report.problems:
        parts.append(f"{counted(len(report.problems), 'check')} could not run")
    parts = parts or ["No findings"]
    in_baseline = sum(allowed.by == "baseline" for allowed in report.allowed)
    if len(report.allowed) > in_baseline:
        parts.append(f"{len(report.allowed) - in_baseline:,} allowed")
    if in_baseline:
        parts.append(f"{in_baseline:,} in the baseline")
    return ", ".join(parts)


def scope(report: Report) -> str:
    files, resources, compared, base = report.summary
    checked = f"Checked {counted(resources, 'resource')} in {counted(files, 'file')}"
    without = "compared with --live alone" if report.saw_live else "no change was checked"
    against = f"compared {compared:,} with {base}" if base else f"{without}: no old side"
    left = f"; {len(report.unchecked):,} left unchecked" if report.unchecked else ""
    return printable(f"{checked}; {against}{left}")
