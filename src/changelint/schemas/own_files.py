"""Read a rule, a pack, an overlay or the settings, and hold it to its schema in `schemas/`."""

import json
from collections.abc import Callable
from functools import cache

from changelint import bundled
from changelint.expressions.language import Language
from changelint.expressions.runtime import CompileError
from changelint.formats.documents import Document, read_documents
from changelint.model.paths import Path, PathSyntaxError, parse_pattern
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Locator
from changelint.model.text import Location, Source, Span
from changelint.model.values import value_at
from changelint.schemas.shapes import Schema
from changelint.schemas.validation import violations


@cache
def own_schema(name: str) -> Schema:
    return Schema(json.loads((bundled.SCHEMAS / f"{name}.json").read_bytes()))


def read_own(source: Source) -> list[Document]:
    """The documents of a file without which the run cannot go on."""
    try:
        return read_documents(source)
    except ReadError as error:
        raise error.as_problem() from None


def read_one(source: Source, schema_name: str) -> Document | None:
    """The file's only document, or None if the file is empty."""
    if not (documents := read_own(source)):
        return None
    if len(documents) > 1:
        raise CannotCheck("this file takes one document", documents[1].locate(()).location)
    verify(documents[0], schema_name)
    return documents[0]


def verify(document: Document, schema_name: str, path: Path = ()) -> None:
    for violation in violations(own_schema(schema_name), value_at(document.value, path)):
        span = document.locate((*path, *violation.path), key=violation.at_key)
        # YAML takes the start of a negated expression for a tag.
        is_tag = span.source.line(span.line).startswith("!", span.column - 1)
        advice = "; quote a value that starts with !" if is_tag else ""
        raise CannotCheck(violation.message + advice, span.location)


def verify_path(
    text: str,
    locator: Locator,
    at: Path,
    parse: Callable[[str], object] = parse_pattern,
    *,
    key: bool = False,
) -> None:
    try:
        parse(text)
    except PathSyntaxError as error:
        raise CannotCheck(str(error), locator.locate(at, key=key).location) from None


def verify_expression(
    text: str, names: tuple[str, ...], language: Language, locator: Locator, at: Path
) -> None:
    try:
        language.verify(text, names)
    except CompileError as error:
        raise CannotCheck(f"in CEL: {error}", _inside(locator.locate(at), text, error)) from None


def _inside(span: Span, text: str, error: CompileError) -> Location:
    """The error's own place, where the expression's line stands in the file as it is."""
    source, lines = span.source, text.split("\n")
    start, end = (
        source.offset(span.line, span.column),
        source.offset(span.end_line, span.end_column),
    )
    found = source.text.find(lines[min(error.line, len(lines)) - 1], start, end)
    if found < 0:
        return span.location
    return source.span(found + error.column - 1, min(found + error.column, end)).location
