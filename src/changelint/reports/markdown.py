"""A pull request's summary, which leads with what is refused, replaced and deleted."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from changelint.model.findings import SEVERITIES, Allowed, Finding, Report
from changelint.plugins.hooks import Style
from changelint.reports.words import listed, place, printable, scope, tally

_LEADING = {"rejected": "Refused", "replaced": "Replaced", "deleted": "Deleted"}
# GitHub takes a comment of 65,536 characters, and there are seven sections.
_SECTION_CHARACTERS = 8500
_TEXT_CHARACTERS = 600
_TOKEN = re.compile(r"""`(?P<quoted>[^`]+)`(?=[.,;:]?(?!\S))|(?:"[^"]*"|\S)+""")
_PLAIN_WORD = re.compile(r"\(?[^\W_]+(?:['-][^\W\d_]+)*'?\)?[.,;:?]?|[.,;:]")
_HOW_TO_ALLOW = (
    "To accept a finding, write `# changelint: allow RULE -- reason` above its line, "
    "or end a commit message with `Changelint-Allow: RULE RESOURCE -- reason`."
)


def render(report: Report, style: Style) -> str:
    findings = sorted(report.findings, key=lambda finding: SEVERITIES.index(finding.severity))
    lines = [f"## changelint: {tally(report)}", ""]
    lines += _section("Could not check", [f"- {_prose(str(one))}" for one in report.problems])
    for effect, title in _LEADING.items():
        lines += _section(title, [_finding(f) for f in findings if f.effect == effect])
    lines += _section("Findings", [_finding(f) for f in findings if f.effect not in _LEADING])
    lines += _section("Allowed", list(map(_allowed, listed(report.allowed, style))))
    notes = [f"- {_code(place(where))}: {_prose(reason)}" for where, reason in report.unchecked]
    if notes:
        lines += [f"<details><summary>Unchecked ({len(notes):,})</summary>", ""]
        lines += [*_fitting(notes), "", "</details>", ""]
    lines.append(_prose(f"{scope(report)}."))
    return "\n".join([*lines, *(["", _HOW_TO_ALLOW] if findings else ())]) + "\n"


def _section(title: str, items: Sequence[str]) -> list[str]:
    return [f"### {title} ({len(items):,})", "", *_fitting(items), ""] if items else []


def _fitting(items: Sequence[str]) -> Iterator[str]:
    room = _SECTION_CHARACTERS
    for shown, item in enumerate(items):
        if (room := room - len(item)) < 0:
            yield f"- and {len(items) - shown:,} more, which the other formats list"
            return
        yield item


def _finding(finding: Finding) -> str:
    lines = [f"- **{finding.severity}** {_subject(finding)}"]
    lines += [f"  - At {_code(place(finding.location))}, by {_code(finding.rule)}"]
    lines += [f"  - {_code(place(w))}: {_prose(text)}" for w, text in islice(finding.related, 3)]
    lines += [f"  - Help: {_prose(finding.help)}"] if finding.help else []
    return "\n".join(lines)


def _allowed(allowed: Allowed) -> str:
    finding = allowed.finding
    where = f"{_code(finding.rule)} at {_code(place(finding.location))}"
    return (
        f"- **{finding.effect}** {_subject(finding)}\n"
        f"  - {where} is allowed by {allowed.by}: {_prose(allowed.reason)}"
    )


def _subject(finding: Finding) -> str:
    return f"{_code(finding.resource)}: {_prose(finding.message)}"


def _prose(text: str) -> str:
    """All but plain words become code: escapes do not stop mentions, references and links."""

    def spell(token: re.Match[str]) -> str:
        if _PLAIN_WORD.fullmatch(token[0]):
            return token[0]
        word = token["quoted"] or token[0].rstrip(".,;:?") or token[0]
        return _code(word) + ("" if token["quoted"] else token[0][len(word) :])

    short = text if len(text) <= _TEXT_CHARACTERS else f"{text[:_TEXT_CHARACTERS]}…"
    return _TOKEN.sub(spell, printable(short).strip())


def _code(text: str) -> str:
    text = printable(text)[:_TEXT_CHARACTERS] or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
