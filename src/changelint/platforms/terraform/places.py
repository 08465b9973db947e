"""From places in a syntax tree to spans in a file."""

from changelint.model.text import Source, Span
from changelint.platforms.terraform.hcl.syntax import Place


def span_in(source: Source, place: Place) -> Span:
    text = place.file.text
    if len(text) == len(source.text):
        return source.span(place.start, place.end)
    return source.span(*(len(text[:at].decode(errors="ignore")) for at in (place.start, place.end)))
