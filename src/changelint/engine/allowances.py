"""Findings that someone has accepted, in a comment or a commit trailer."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from changelint.engine.locating import Located
from changelint.engine.reading import MARK
from changelint.model.findings import Allowed, Finding, Related
from changelint.model.text import Location, Span
from changelint.sources.earlier import EarlierTree

# `re` compiles these when a run first meets the mark.
_RULES = r"[ \t]*(?P<rules>(?!--)[^\s,]+(?:,[ \t]*(?!--)[^\s,]+)*)?"
_REASON = r"(?:(?<=[ \t])--[ \t]+(?P<reason>\S.*))?$"
_COMMENT = rf"(?m)(?<!\S)(?:#|//)[ \t]*changelint:[ \t]*allow\b{_RULES}(?P<rest>.*?){_REASON}"
_TRAILER = rf"(?mi)^Changelint-Allow:{_RULES}(?P<rest>.*?){_REASON}"


class Allowance(NamedTuple):
    rules: list[str]
    # In a trailer, the address of the resource.
    resource: str
    reason: str
    start: int
    end: int
    text: str


def comments_in(text: str) -> Iterator[Allowance]:
    return map(_parse, re.finditer(_COMMENT, text) if MARK in text else ())


def trailers_since(old: EarlierTree) -> Iterator[tuple[Span, Allowance]]:
    for message in old.messages:
        for found in re.finditer(_TRAILER, message.text) if MARK in message.text.lower() else ():
            yield message.span(*found.span()), _parse(found)


def _parse(found: re.Match[str]) -> Allowance:
    rules = (found["rules"] or "").replace(",", " ").split()
    reason = (found["reason"] or "").strip()
    return Allowance(rules, found["rest"].strip(), reason, *found.span(), found[0].rstrip())


class Allowances:
    def __init__(self, old: EarlierTree | None) -> None:
        self._old = old

    def of(self, located: Located) -> Allowed | Finding:
        finding = located.finding
        for line, comment in _comments(located.span):
            if finding.rule in comment.rules and comment.reason:
                if self._counts(comment.text, located):
                    return Allowed(finding, comment.reason, "comment")
                where = Span(located.span.source, line, comment.start + 1, line, comment.end + 1)
                stale = Related(where.location, "this allowance is older than the change")
                finding = finding._replace(related=(*finding.related, stale))
        trailers = self._trailers.get(finding.rule, {})
        if finding.resource in trailers:
            return Allowed(located.finding, trailers[finding.resource][0], "trailer")
        # The kind or the namespace is easily left out of an address.
        slips = (
            Related(where, f"this trailer names {written or 'no resource'}, not {finding.resource}")
            for written, (_, where) in trailers.items()
            if _words(written) <= _words(finding.resource)
        )
        return finding._replace(related=(*finding.related, *slips)) if trailers else finding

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
    def _trailers(self) -> dict[str, dict[str, tuple[str, Location]]]:
        """Each reason and its place, by rule and resource."""
        found: dict[str, dict[str, tuple[str, Location]]] = {}
        for span, trailer in trailers_since(self._old) if self._old else ():
            for rule in trailer.rules if trailer.reason else ():
                found.setdefault(rule, {})[trailer.resource] = trailer.reason, span.location
        return found


def _words(address: str) -> set[str]:
    return set(re.findall(r"[\w-]+", address.lower()))


def _was_in_place(comment: str, located: Located) -> bool:
    site = located.site
    if site.pair.old is None:
        return False
    leaf = site.changed_leaf()
    span = site.pair.old.locator.locate(leaf.old_path if leaf else site.path)
    return any(comment == earlier.text for _, earlier in _comments(span))


def _comments(span: Span) -> Iterator[tuple[int, Allowance]]:
    """On the span's first line, and in the comment lines right above it."""
    line = span.line
    while line == span.line or span.source.line(line).lstrip().startswith(("#", "//")):
        yield from ((line, comment) for comment in comments_in(span.source.line(line)))
        line -= 1
