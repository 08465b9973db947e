"""A file's content, and places in it. Lines and columns start at 1 and count characters."""

import json
import re
from bisect import bisect_right
from typing import NamedTuple

_LINE_BREAK = re.compile(r"\r\n?")


class Location(NamedTuple):
    """A span as reports carry it, without the text. The end column is exclusive."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    # The commit that holds the text, when that is not the file on disk.
    revision: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Source:
    """One file. `path` is its name in its tree; `label` is what a report calls it."""

    __slots__ = ("_line_starts", "_text", "data", "label", "path", "revision")

    def __init__(self, path: str, data: bytes, label: str = "", revision: str = "") -> None:
        self.path = path
        self.data = data
        self.label = label or path
        self.revision = revision
        self._text: str | None = None
        self._line_starts: list[int] | None = None

    @property
    def text(self) -> str:
        """The content without a byte-order mark, every line ending in `\\n`.

        A byte that does not decode becomes a lone surrogate, for the parser to refuse in place.
        """
        if self._text is None:
            encoding = json.detect_encoding(self.data)
            text = self.data.decode(encoding, "surrogateescape" if "8" in encoding else "replace")
            self._text = _LINE_BREAK.sub("\n", text) if "\r" in text else text
        return self._text

    @property
    def line_starts(self) -> list[int]:
        if self._line_starts is None:
            self._line_starts = [0, *(end.end() for end in re.finditer("\n", self.text))]
        return self._line_starts

    def line(self, number: int) -> str:
        starts = self.line_starts
        if not 1 <= number <= len(starts):
            return ""
        return self.text[starts[number - 1] : starts[number] - 1 if number < len(starts) else None]

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1

    def offset(self, line: int, column: int) -> int:
        return self.line_starts[line - 1] + column - 1

    def span(self, start: int = 0, end: int | None = None) -> "Span":
        """The span between two offsets into `text`."""
        return Span(self, *self.position(start), *self.position(start if end is None else end))


class Span(NamedTuple):
    source: Source
    line: int
    column: int
    end_line: int
    end_column: int

    @property
    def location(self) -> Location:
        return Location(self.source.label, *self[1:], self.source.revision)
