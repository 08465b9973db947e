"""From places in a syntax tree to spans in a file."""

import re

from changelint.model.text import Source, Span
from changelint.platforms.terraform.hcl.syntax import Place


def span_in(source: Source, place: Place) -> Span:
    text = place.file.text
    if len(text) == len(source.text):
        return source.span(place.start, place.end)
    return source.span(*(len(text[:at].decode(errors="ignore")) for at in (place.start, place.end)))


def starred(span: Span, place: Place) -> Span:
    """The same span in a copy of its file that a code frame may show."""
    text, source = place.file.text, span.source
    data = text[: place.start] + re.sub(r"\S", "*", place.text).encode() + text[place.end :]
    return span._replace(source=Source(source.path, data, source.label, source.revision))
