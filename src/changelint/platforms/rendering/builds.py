"""One side of a rendered project: its input, its objects, and experiments on it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from changelint import limits
from changelint.formats.documents import Document, read_documents
from changelint.model.problems import ReadError
from changelint.model.text import Source, Span
from changelint.model.values import Json, value_at
from changelint.platforms.rendering.dialect import RENDERED
from changelint.platforms.rendering.programs import Command, Output, run_all
from changelint.plugins.readers import Item

if TYPE_CHECKING:
    from changelint.platforms.rendering.edits import Edits

# For one side of one project.
_MOST_EXPERIMENTS = 200

# The objects of one render, under keys that stay the same in an experiment.
Objects: TypeAlias = Mapping[Hashable, Json]


class Obstacle(Exception):
    """The project cannot be rendered. The message gives the cause and the cure."""

    def __init__(self, span: Span, message: str) -> None:
        super().__init__(message)
        self.span = span
        self.message = message


class NeedsValues(Obstacle):
    """Nothing is wrong with the project, but the settings do not say enough to render it."""


class Build(ABC):
    def __init__(self, files: dict[str, Source], anchor: Source) -> None:
        # By their names in the scratch folder, which are the same on both sides.
        self.files = files
        # The file that makes it a project.
        self.anchor = anchor
        self.earlier: Build | None = None
        # Only where that lacks some of our objects.
        self.later: Build | None = None
        # Empty until the first render has been read.
        self.built: Objects = {}
        self._experiments: dict[Hashable, Objects | None] = {}
        self._seconds_left: float = limits.RENDER_SECONDS
        self._parsed: dict[bytes, list[Document]] = {}

    @abstractmethod
    def command(self, replaced: Mapping[str, bytes]) -> Command:
        """Renders the project with some files replaced or added."""

    def commands(self) -> Sequence[Command]:
        return [self.command({})]

    def meanwhile(self) -> None:  # noqa: B027
        """Work that can be done while the `commands` run."""

    @abstractmethod
    def items(self, outputs: Sequence[Output]) -> Iterable[Item]:
        """What the `commands` rendered. Raises `Obstacle` or `ReadError`."""

    @abstractmethod
    def objects(self, output: Output) -> Objects: ...

    @abstractmethod
    def holds_data(self, name: str) -> bool:
        """Whether a file is YAML whose entries can be undone one by one."""

    def contents(self, replaced: Mapping[str, bytes]) -> dict[str, bytes]:
        return {name: source.data for name, source in self.files.items()} | dict(replaced)

    def documents(self, source: Source) -> list[Document]:
        """Most text is the same on both sides and in each experiment, and is parsed once."""
        parsed = (self.earlier or self)._parsed
        if source.data not in parsed:
            parsed[source.data] = read_documents(source, RENDERED)
        documents = list(map(copy, parsed[source.data]))
        for document in documents:
            document.source = source
        return documents

    def experiment(self, replaced: Mapping[str, bytes]) -> Objects | None:
        """What is rendered with some files replaced, or None if nothing is."""
        key = frozenset(replaced.items())
        may_try = len(self._experiments) < _MOST_EXPERIMENTS and self._seconds_left > 0
        if key not in self._experiments and may_try:
            began = time.monotonic()
            [output] = run_all([self.command(replaced)])
            self._seconds_left -= time.monotonic() - began
            try:
                self._experiments[key] = None if output.complaint else self.objects(output)
            except ReadError:
                self._experiments[key] = None
        return self._experiments.get(key)

    def behind_removal(self, key: Hashable) -> list[tuple[Span, str]]:
        """The edits without which the later side would still have one of our objects."""
        name = _name(self.built[key])

        def has_it(objects: Objects) -> bool:
            return name in map(_name, objects.values())

        return self.later.edits.behind(has_it, False) if self.later else []

    @cached_property
    def edits(self) -> "Edits":
        from changelint.platforms.rendering.edits import Edits

        return Edits(self)


def _name(value: Json) -> list[Json]:
    paths = ("kind",), ("metadata", "namespace"), ("metadata", "name")
    return [value_at(value, path) for path in paths]


def only_the_file(source: Source) -> tuple[Span, str]:
    """The note on a finding that is put at the start of `source` for want of a line."""
    return source.span(0, max(len(source.line(1)), 1)), "only the file is certain, not the line"
