"""Where the parts of a document are written."""

from collections.abc import Mapping
from typing import Protocol

from changelint.model.paths import Step
from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.model.wording import show


class Node(Protocol):
    """A value between two offsets of the file's text."""

    start: int
    end: int

    @property
    def key(self) -> tuple[int, int] | None:
        """Where the key that holds it is."""

    @property
    def children(self) -> "Mapping[Step, Node]": ...

    @property
    def is_alias(self) -> bool:
        """Whether its content is written elsewhere."""


def repeated_key(
    source: Source, name: str, first: tuple[int, int], second: tuple[int, int]
) -> ReadError:
    earlier, later = source.span(*first), source.span(*second)
    message = f"the key {show(name)} is on line {earlier.line} and again on line {later.line}"
    return ReadError(later, message, [(earlier, "first written here")])
