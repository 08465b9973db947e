"""Reading one side of a unit: a file, or what a project reader claimed."""

import os
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from changelint.formats.documents import SUFFIXES, read_documents
from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import OWN_PLATFORM, FixedLocator, Resource
from changelint.model.text import Location, Source, Span
from changelint.model.values import Json
from changelint.plugins.readers import Item, ProjectReader, Side, Unit
from changelint.plugins.run import Run

# A text without this word holds no allowance.
MARK = "changelint"


class Project(NamedTuple):
    reader: ProjectReader
    unit: Unit


# A file's path, or a project.
Work: TypeAlias = str | Project


class Reading:
    __slots__ = ("errors", "is_recognised", "problems", "resources", "source", "unchecked")

    def __init__(self) -> None:
        self.resources: list[Resource] = []
        self.unchecked: list[Unchecked] = []
        self.errors: list[ReadError] = []
        self.problems: list[CannotCheck] = []
        self.is_recognised = False
        # The file, unless a project was read.
        self.source: Source | None = None

    @property
    def is_whole(self) -> bool:
        return not (self.errors or self.problems)

    def take(self, items: Iterable[Item]) -> None:
        self.is_recognised = True
        for item in items:
            if type(item) is Resource:
                self.resources.append(item)
            elif isinstance(item, ReadError):
                self.errors.append(item)
            elif isinstance(item, CannotCheck):
                self.problems.append(item)
            elif isinstance(item, Unchecked):
                self.unchecked.append(item)


def read(work: Work, side: Side) -> Reading:
    reading = Reading()
    try:
        if isinstance(work, Project):
            reading.take(work.reader.read(work.unit, side))
        elif source := side.tree.source(work):
            reading.source = source
            _read_file(source, side, reading)
        elif not side.is_old and os.path.islink(side.run.sides.root / work):
            reason = "it is a link to no file inside the repository"
            place = Location(side.run.sides.disk.label(work), 1, 1, 1, 1)
            reading.take([Unchecked(place, reason)])
    except (ReadError, CannotCheck) as error:
        reading.take([error])
    return reading


def _read_file(source: Source, side: Side, reading: Reading) -> None:
    run = side.run
    for reader in run.plugins.file_readers:
        is_likely = source.path.endswith(reader.suffixes) and reader.recognises(source, run)
        if is_likely and (items := reader.read(source, side)) is not None:
            reading.take(items)
            return
    is_named = source.path in run.sides.named and not side.is_old
    if (is_named or side.earlier) and source.path.endswith(SUFFIXES):
        read_documents(source)
    if is_named:
        reason = "it is no resource of a known platform; describe it with --schema"
        reading.take([Unchecked(source.span().location, reason)])


def readable_suffixes(run: Run) -> tuple[str, ...]:
    return tuple({suffix for reader in run.plugins.file_readers for suffix in reader.suffixes})


def readable_files(paths: Iterable[str], run: Run) -> list[str]:
    """Those that a reader may take and the settings do not exclude, sorted."""
    suffixes = readable_suffixes(run)
    return sorted(run.settings.included(path for path in paths if path.endswith(suffixes)))


def syntax_resource(error: ReadError) -> Resource:
    return own_resource("syntax-error", error.span, {"message": error.message}, error.related)


def own_resource(
    type_name: str, span: Span, value: Json, related: Iterable[tuple[Span, str]] = ()
) -> Resource:
    """What changelint itself observes, as a resource, so that a rule like any other reports it."""
    source = span.source
    return Resource(
        platform=OWN_PLATFORM,
        type=type_name,
        name=source.path,
        address=source.label,
        file=source.path,
        value=value,
        locator=FixedLocator(span, related),
    )
