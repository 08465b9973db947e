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
    # Its file holds sensitive values, so no preview shows the lines.
    among_secrets: bool = False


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
    # The rule in one line.
    summary: str = ""
    # With the rule and the file, it identifies the finding wherever its lines stand.
    signature: str = ""

    def fails(self, fail_on: Severity) -> bool:
        return SEVERITIES.index(self.severity) <= SEVERITIES.index(fail_on)


class Allowed(NamedTuple):
    finding: Finding
    reason: str
    # What allowed it: "comment", "trailer" or "baseline".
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
    # The top of the repository from the working directory; empty if they are the same.
    root: str = ""
    # Whether `--live` showed what is deployed.
    saw_live: bool = False

    def exit_code(self, fail_on: Severity = "error") -> int:
        if self.problems:
            return 2
        return int(any(finding.fails(fail_on) for finding in self.findings))
