"""The two kinds of reader: of one file at a time, and of a project of files."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from changelint.formats.documents import SUFFIXES
from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.sources.tree import Tree

if TYPE_CHECKING:
    from changelint.plugins.run import Run

# A reader may also raise the last two. After either, nothing in the unit counts as removed.
Item: TypeAlias = Resource | Unchecked | ReadError | CannotCheck


class Side(NamedTuple):
    """One side of the change, as a reader sees it."""

    tree: Tree
    run: "Run"
    is_old: bool = False
    # The old side is read first. These are its resources in the same unit, if it differs.
    earlier: Sequence[Resource] | None = None


class FileReader(ABC):
    suffixes: tuple[str, ...] = SUFFIXES
    # Higher goes first.
    priority = 0

    @abstractmethod
    def recognises(self, source: Source, run: "Run") -> bool:
        """Whether the text looks like one of ours. It is asked of every file, so it is quick.

        A syntax error in a recognised file is a finding.
        """

    @abstractmethod
    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        """None hands the file on to the next reader."""


class Unit(NamedTuple):
    """Files that are read together: a module, a chart in one environment, a package."""

    # The folder or main file.
    path: str
    # False if no input differs. The old side is then not read.
    changed: bool
    detail: Any = None


class Claim(NamedTuple):
    units: Sequence[Unit] = ()
    # Files that no later reader is to see.
    files: Iterable[str] = ()


class ProjectReader(ABC):
    priority = 0

    @abstractmethod
    def claim(self, paths: Sequence[str], run: "Run") -> Claim:
        """The units that `paths` reach. These are the files to check, deleted ones included."""

    @abstractmethod
    def read(self, unit: Unit, side: Side) -> Iterable[Item]:
        """The unit's resources on one side: none if it does not exist there."""
