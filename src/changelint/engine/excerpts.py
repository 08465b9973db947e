"""The lines that a code frame shows. No secret is among them."""

import re
from collections.abc import Sequence
from functools import cached_property

from changelint.model.resources import OWN_PLATFORM
from changelint.model.text import Source, Span
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site

# A line that only opens a block, and so shows where we are without showing a value.
_HEADING = re.compile(r"""\s*(?:- )?[\w./"-]+(?::|:? *=? *[{\[]|(?: +"[\w.-]+")+ *\{)\s*""")
_MAY_HOLD_SECRETS = re.compile(r"secret|passw|token|credential|private|key", re.IGNORECASE)
_HEADINGS = 3
_LOOK_BACK = 200


class Excerpts:
    """For the findings of one unit."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs = pairs

    def around(self, span: Span, site: Site) -> tuple[tuple[int, str], ...]:
        source, pair = span.source, site.pair
        # In a file that cannot be parsed, nothing says which values are sensitive.
        is_own = pair.resource.platform == OWN_PLATFORM
        if not source.data or (is_own and _may_hold_secrets(source, pair)):
            return ()
        line = pair.secrets.mask(source.line(span.line))
        for start, end in self._sensitive.get((source.label, source.revision, span.line), ()):
            line = line[:start] + "*" * len(line[start:end]) + (line[end:] if end else "")
        # A key that the schema does not know may be a sensitive one, misspelt.
        if site.hit and site.hit.at_key and pair.schema.root.reaches("sensitive"):
            line = line[: span.end_column] + re.sub(r"\S", "*", line[span.end_column :])
        return (*_headings(source, span.line), (span.line, line))

    @cached_property
    def has_secrets(self) -> bool:
        return any(pair.secrets for pair in self._pairs)

    @cached_property
    def _sensitive(self) -> dict[tuple[str, str, int], list[tuple[int, int | None]]]:
        """For each line, the stretches of it that hold a sensitive value."""
        stretches: dict[tuple[str, str, int], list[tuple[int, int | None]]] = {}
        for pair in self._pairs:
            resource = pair.resource
            for path, value in pair.sensitive(resource, resource.value):
                span = resource.locator.locate(path)
                for line in range(span.line, span.end_line + 1) if value is not None else ():
                    start = span.column - 1 if line == span.line else 0
                    end = span.end_column - 1 if line == span.end_line else None
                    place = span.source.label, span.source.revision, line
                    stretches.setdefault(place, []).append((start, end))
        return stretches


def _may_hold_secrets(source: Source, pair: Pair) -> bool:
    return bool(_MAY_HOLD_SECRETS.search(source.text) or pair.run.json_schemas)


def _headings(source: Source, line: int) -> list[tuple[int, str]]:
    found: list[tuple[int, str]] = []
    depth = _depth(source.line(line))
    for number in range(line - 1, max(0, line - _LOOK_BACK), -1):
        text = source.line(number)
        if len(found) == _HEADINGS or not depth:
            break
        if text.strip() and not text.lstrip().startswith("#") and _depth(text) < depth:
            depth = _depth(text)
            if _HEADING.fullmatch(text):
                found.insert(0, (number, text))
    return found


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" \t-"))
