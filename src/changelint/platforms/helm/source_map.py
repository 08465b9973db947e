"""From rendered text back to templates, by rendering a copy of them with marks in it.

Outside helpers, each piece of a template writes a mark before its own output. A helper's output
may be cut, compared or parsed, so there only YAML keys get a mark, at their end.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from changelint.formats.documents import Document, read_documents
from changelint.formats.nodes import Node
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.text import Source, Span
from changelint.platforms.helm.output import Key, as_source, keyed, sections
from changelint.platforms.helm.templates import Piece, pieces
from changelint.platforms.rendering.dialect import RENDERED

_MARK = re.compile(r"Zq7(\d+)7qZ")
# Stands for each character of an action that writes.
_OUTPUT = "\0"
_KEY = re.compile(
    r"""(?m)^[ \t]*+(?:-[ ]++)*+(?P<key>["']?[\w./\0-]++(?P<mark>)["']?):(?=\s|\0|$)"""
    r"[ \t]*+(?P<value>.*)"
)
# Helm splits documents more eagerly than YAML does.
_SEPARATOR = re.compile(r"(?m)^---")


class Place(NamedTuple):
    """A span in one of the build's files."""

    name: str
    span: Span


class _Mark(NamedTuple):
    name: str
    start: int
    end: int
    is_text: bool = False
    # Only for a key in a helper: the rest of its line.
    value: tuple[int, int] | None = None


class _Positions:
    """Where marks stood in one template's output."""

    def __init__(self) -> None:
        self.offsets: list[int] = []
        self.marks: list[_Mark] = []

    def last_up_to(self, offset: int) -> tuple[int, _Mark] | None:
        index = bisect_right(self.offsets, offset) - 1
        return (self.offsets[index], self.marks[index]) if index >= 0 else None


class SourceMap:
    def __init__(self, templates: Mapping[str, Source], *, in_helpers: bool) -> None:
        self._templates = templates
        self._in_helpers = in_helpers
        self._marks: list[_Mark] = []
        self.marked = {name: self._with_marks(name) for name in templates}
        self.documents: dict[Key, Document] = {}
        self._faults: list[ReadError] = []
        # For each document: its offset in the output, the pieces there and the helpers' keys.
        self._contexts: dict[Source, tuple[int, _Positions, _Positions]] = {}

    def read(self, output: bytes) -> None:
        """Take in what the `marked` templates rendered."""
        self.documents = keyed(
            (template, document)
            for template, text in sections(output)
            for document in self._documents(template, text)
        )

    def places(self, key: Key, path: Path, *, at_key: bool) -> list[Place]:
        """What wrote a value: the line of a helper, if one did, and then that of the template."""
        document = self.documents[key]
        shift, outer, keys = self._contexts[document.source]
        span = document.locate(path, key=at_key)
        start = span.source.offset(span.line, span.column)
        if not (found := outer.last_up_to(shift + start)):
            return []
        began, mark = found
        if mark.is_text:
            return [self._in_text(span, began, mark)]
        action = self._place(mark.name, mark.start, mark.end)
        for node in reversed(document.trail(path) if path else _first_entry(document)):
            if node.key and shift + node.key[1] > began:
                written = keys.last_up_to(shift + node.key[1])
                if written and written[0] > shift + node.key[0]:
                    return [self._in_helper(written[1], node, start), action]
        return [action]

    def first_fault(self, template: str) -> ReadError | None:
        """Where a template writes the YAML that a parser stops at."""
        for fault in (one for one in self._faults if one.span.source.label == template):
            span = fault.span
            shift, outer, _ = self._contexts[span.source]
            offset = min(span.source.offset(span.line, span.column), len(span.source.text) - 2)
            if found := outer.last_up_to(shift + offset):
                began, mark = found
                start = mark.start + (shift + offset - began if mark.is_text else 0)
                place = self._place(mark.name, min(start, mark.end), None)
                return ReadError(place.span, f"this renders malformed YAML: {fault.message}")
        return None

    def _in_text(self, span: Span, began: int, mark: _Mark) -> Place:
        shift, outer, _ = self._contexts[span.source]
        start = shift + span.source.offset(span.line, span.column)
        end = shift + span.source.offset(span.end_line, span.end_column)
        # A value that an action continues ends with its line.
        is_whole = outer.last_up_to(end - 1) == (began, mark)
        distance = mark.start - began
        return self._place(mark.name, start + distance, end + distance if is_whole else None)

    def _in_helper(self, mark: _Mark, node: Node, offset: int) -> Place:
        is_value = offset == node.start and not node.children
        start, end = mark.value if is_value and mark.value else (0, 0)
        return self._place(mark.name, *((start, end) if start < end else (mark.start, mark.end)))

    def _place(self, name: str, start: int, end: int | None) -> Place:
        source = self._templates[name]
        if end is None:
            end = start + len(source.text[start:].partition("\n")[0].rstrip())
        return Place(name, source.span(start, end))

    def _documents(self, template: str, marked: str) -> Iterator[Document]:
        outer, keys = _Positions(), _Positions()
        parts = _MARK.split(marked)
        length = 0
        for text, number in zip(parts[::2], map(int, parts[1::2]), strict=False):
            length += len(text)
            if number < len(self._marks):
                positions = keys if self._marks[number].value else outer
                positions.offsets.append(length)
                positions.marks.append(self._marks[number])
        text = _SEPARATOR.sub("\0\0\0", "".join(parts[::2]))
        cuts = [0, *(cut.end() for cut in re.finditer("\0\0\0", text)), len(text)]
        for start, end in pairwise(cuts):
            part = text[start:end].rstrip("\0")
            source = as_source(template, f"{part.strip()}\n")
            self._contexts[source] = start + len(part) - len(part.lstrip()), outer, keys
            try:
                yield from read_documents(source, RENDERED)
            except ReadError as fault:
                self._faults.append(fault)

    def _with_marks(self, name: str) -> bytes:
        text = self._templates[name].text
        found = list(pieces(text))
        insertions = [*self._outside_helpers(name, text, found)]
        if self._in_helpers:
            insertions += self._on_keys(name, text, found)
        parts, position = [], 0
        for offset, insertion in sorted(insertions):
            parts += [text[position:offset], insertion]
            position = offset
        return "".join([*parts, text[position:]]).encode(errors="surrogateescape")

    def _outside_helpers(
        self, name: str, text: str, found: list[Piece]
    ) -> Iterator[tuple[int, str]]:
        for piece in found:
            written = text[piece.start : piece.end]
            if piece.helper or not piece.writes or written.isspace():
                continue
            if piece.is_action:
                opening = "{{-" if re.match(r"\{\{-\s", written) else "{{"
                mark = self._new(_Mark(name, piece.start, piece.end))
                yield piece.start, f'{opening} "{mark}" }}}}'
            else:
                # Before it, the mark would keep an action from trimming the white space.
                start = piece.end - len(written.lstrip())
                yield start, self._new(_Mark(name, start, piece.end, is_text=True))

    def _on_keys(self, name: str, text: str, found: list[Piece]) -> Iterator[tuple[int, str]]:
        def masked(piece: Piece) -> str:
            if piece.helper and not piece.is_action:
                return text[piece.start : piece.end]
            filler = "\n" if not piece.helper else _OUTPUT if piece.writes else " "
            return filler * (piece.end - piece.start)

        for key in _KEY.finditer("".join(map(masked, found))):
            start = key.start("value")
            value = start, start + len(key["value"].rstrip())
            yield key.start("mark"), self._new(_Mark(name, *key.span("key"), value=value))

    def _new(self, mark: _Mark) -> str:
        self._marks.append(mark)
        return f"Zq7{len(self._marks) - 1}7qZ"


def _first_entry(document: Document) -> list[Node]:
    return list(document.trail(())[-1].children.values())[:1]
