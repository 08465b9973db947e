"""Between our locations and the protocol's, whose columns count the client's code units."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path

from lsprotocol import types

from changelint.lsp.session import saved_text
from changelint.model.text import Location, Source


class Texts:
    """Files as the editor shows them. `units` measures text in the client's code units."""

    def __init__(self, buffers: Mapping[Path, bytes], units: Callable[[str], int]) -> None:
        self._sources = {file: Source(file.name, data) for file, data in buffers.items()}
        self._units = units

    def source(self, file: Path) -> Source:
        if file not in self._sources:
            self._sources[file] = Source(file.name, saved_text(file) or b"")
        return self._sources[file]

    def range(self, file: Path, where: Location) -> types.Range:
        def position(line: int, column: int) -> types.Position:
            before = self.source(file).line(line)[: column - 1]
            # A line of the old side may be longer than today's.
            return types.Position(line - 1, self._units(before.ljust(column - 1)))

        return types.Range(position(where.line, where.column), position(*where[3:5]))

    def place(self, file: Path, position: types.Position) -> tuple[int, int]:
        """The line and column of a position."""
        ends = accumulate(map(self._units, self.source(file).line(position.line + 1)))
        return position.line + 1, 1 + sum(end <= position.character for end in ends)

    def edit(self, file: Path, where: Location, text: str) -> types.TextEdit:
        line_end = "\r\n" if b"\r\n" in self.source(file).data else "\n"
        return types.TextEdit(self.range(file, where), text.replace("\n", line_end))
