"""Findings that someone has accepted, in a comment or a commit trailer."""

import re
from collections.abc import Iterator
from functools import cached_property

from changelint.engine.locating import Located
from changelint.model.findings import Allowed
from changelint.model.text import Span
from changelint.sources.earlier import EarlierTree

COMMENT = re.compile(
    r"(?:^|(?<=\s))(?:#|//)[ \t]*changelint:[ \t]*allow\b[ \t]*"
    r"(?P<rules>[^\s,]*(?:,[ \t]*[^\s,]+)*)"
    r"(?:[ \t]+--[ \t]*(?P<reason>.*\S))?",
    re.MULTILINE,
)
TRAILER = re.compile(
    r"^Changelint-Allow:[ \t]*(?P<rule>\S+)[ \t]+(?P<resource>.+?)[ \t]+--[ \t]+(?P<reason>.*\S)",
    re.MULTILINE | re.IGNORECASE,
)


class Allowances:
    def __init__(self, old: EarlierTree | None) -> None:
        self._old = old

    def of(self, located: Located) -> Allowed | None:
        finding = located.finding
        for comment in _comments(located.span):
            names_rule = finding.rule in re.split(r",\s*", comment["rules"])
            if names_rule and comment["reason"] and self._counts(comment[0], located):
                return Allowed(finding, comment["reason"], "comment")
        if reason := self._trailers.get((finding.rule, finding.resource)):
            return Allowed(finding, reason, "trailer")
        return None

    def _counts(self, comment: str, located: Located) -> bool:
        """Last year's approval does not cover today's change."""
        finding, span, site = located
        if not finding.about_change:
            return True
        if site.pair.new is None:
            return False
        before = self._old.source(span.source.path) if self._old else None
        if before is None and site.pair.old:
            before = site.pair.old.locator.locate(()).source
        if before is None:
            return True
        is_new = span.source.text.count(comment) > before.text.count(comment)
        return is_new and not _was_in_place(comment, located)

    @cached_property
    def _trailers(self) -> dict[tuple[str, str], str]:
        found = TRAILER.finditer(self._old.messages()) if self._old else ()
        return {(trailer["rule"], trailer["resource"]): trailer["reason"] for trailer in found}


def _was_in_place(comment: str, located: Located) -> bool:
    site = located.site
    if site.pair.old is None:
        return False
    leaf = site.changed_leaf()
    span = site.pair.old.locator.locate(leaf.old_path if leaf else site.path)
    return any(comment == earlier[0] for earlier in _comments(span))


def _comments(span: Span) -> Iterator[re.Match[str]]:
    """On the span's first line, and in the comment lines right above it."""
    line = span.line
    while line == span.line or span.source.line(line).lstrip().startswith(("#", "//")):
        if comment := COMMENT.search(span.source.line(line)):
            yield comment
        line -= 1
