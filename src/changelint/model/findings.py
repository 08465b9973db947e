"""What a run produces. Reporters only present it."""

from typing import Literal, NamedTuple, TypeAlias

from changelint.model.paths import Path
from changelint.model.problems import CannotCheck
from changelint.model.text import Location

Severity: TypeAlias = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")


class Related(NamedTuple):
    location: Location
    message: str


class Edit(NamedTuple):
    """Put `text`, whose lines end in `\\n`, in the place of `location`."""

    location: Location
    text: str


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    # A safe fix leaves what is deployed as it is.
    safe: bool


class Finding(NamedTuple):
    rule: str
    severity: Severity
    effect: str
    message: str
    help: str
    location: Location
    resource: str
    path: Path
    related: tuple[Related, ...] = ()
    fix: Fix | None = None
    about_change: bool = False
    # Numbered lines for a code frame, with secrets masked.
    excerpt: tuple[tuple[int, str], ...] = ()


class Allowed(NamedTuple):
    finding: Finding
    reason: str
    # What allowed it: "comment" or "trailer".
    by: str


class Unchecked(NamedTuple):
    location: Location
    reason: str


class Summary(NamedTuple):
    files: int
    resources: int
    compared: int
    # The old side in words; empty when no change was checked.
    base: str


class Report(NamedTuple):
    findings: tuple[Finding, ...]
    allowed: tuple[Allowed, ...]
    unchecked: tuple[Unchecked, ...]
    problems: tuple[CannotCheck, ...]
    summary: Summary

    def exit_code(self, fail_on: Severity = "error") -> int:
        if self.problems:
            return 2
        failing = SEVERITIES[: SEVERITIES.index(fail_on) + 1]
        return int(any(finding.severity in failing for finding in self.findings))
