"""The lines that a code frame shows. No secret is among them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from changelint.engine.locating import Located
from changelint.model.resources import OWN_PLATFORM
from changelint.model.text import Source, Span
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site

# `re` compiles these when a run first has a finding.
# A line that only opens a block, and so shows where we are without showing a value.
_HEADING = r"""\s*(?:- )?[\w./"-]+(?::|:? *=? *[{\[]|(?: +"[\w.-]+")+ *\{)\s*"""
_MAY_HOLD_SECRETS = r"(?i)secret|passw|token|credential|private|key"
_COMMENT = r"(?<=\s)(?:#|//).*"
_HEADINGS = 3
_LOOK_BACK = 200


class Excerpts:
    """For the findings of one unit."""

    def __init__(self, pairs: Sequence[Pair], findings: Sequence[Located]) -> None:
        self._pairs = pairs
        self._findings = findings

    def around(self, span: Span, site: Site) -> tuple[tuple[int, str], ...]:
        source, pair = span.source, site.pair
        # In a file that cannot be parsed, nothing says which values are sensitive.
        is_own = pair.resource.platform == OWN_PLATFORM
        if not source.data or (is_own and _may_hold_secrets(source, pair)):
            return ()
        written = source.line(span.line)
        line = pair.secrets.mask(written)
        for stretch in self._stretches.get((source.label, source.revision, span.line), ()):
            line = _starred(line, stretch)
        # The comment beside an encoded secret often spells it out.
        if line != written and (comment := re.compile(_COMMENT).search(line, span.column)):
            line = _starred(line, slice(*comment.span()))
        return (*_headings(source, span.line), (span.line, line))

    @cached_property
    def has_secrets(self) -> bool:
        return any(pair.secrets for pair in self._pairs) or bool(self._stretches)

    @cached_property
    def _stretches(self) -> Mapping[tuple[str, str, int], list[slice]]:
        """For each line, the parts of it to hide."""
        stretches = defaultdict(list)
        for source, first, column, last, end_column in self._sensitive_spans():
            for line in range(first, last + 1):
                start = column - 1 if line == first else 0
                end = end_column - 1 if line == last else None
                stretches[source.label, source.revision, line].append(slice(start, end))
        return stretches

    def _sensitive_spans(self) -> Iterator[Span]:
        for pair in self._pairs:
            resource = pair.resource
            for path, value in pair.sensitive(resource, resource.value):
                if value is not None:
                    yield resource.locator.locate(path)
        # A key that the schema does not know may be a sensitive one, misspelt.
        for _, key, site in self._findings:
            if site.hit and site.hit.at_key and site.pair.schema.root.reaches("sensitive"):
                text = key.source.line(key.line)
                end, value = len(text) + 1, text[key.end_column - 1 :].lstrip(":= \t")
                yield Span(key.source, key.line, end - len(value), key.line, end)


def _starred(line: str, stretch: slice) -> str:
    start, end, _ = stretch.indices(len(line))
    return line[:start] + "*" * (end - start) + line[end:]


def _may_hold_secrets(source: Source, pair: Pair) -> bool:
    return bool(pair.run.json_schemas or re.search(_MAY_HOLD_SECRETS, source.text))


def _headings(source: Source, line: int) -> list[tuple[int, str]]:
    found: list[tuple[int, str]] = []
    depth = _depth(source.line(line))
    for number in range(line - 1, max(0, line - _LOOK_BACK), -1):
        if len(found) == _HEADINGS or not depth:
            break
        text = source.line(number)
        if _depth(text) < depth and text.lstrip()[:1] not in ("", "#"):
            depth = _depth(text)
            if re.fullmatch(_HEADING, text):
                found.insert(0, (number, text))
    return found


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" \t-"))
