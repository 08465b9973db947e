"""One side of a rendered project: its input, its objects, and experiments on it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from changelint.model.problems import ReadError
from changelint.model.text import Source, Span
from changelint.model.values import Json
from changelint.platforms.rendering.edits import Edits
from changelint.platforms.rendering.programs import Command, Output, run_all
from changelint.plugins.readers import Item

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
        # Empty until the first render has been read.
        self.built: Objects = {}
        self._experiments: dict[Hashable, Objects | None] = {}

    @abstractmethod
    def command(self, replaced: Mapping[str, bytes]) -> Command:
        """Renders the project with some files replaced or added."""

    def commands(self) -> Sequence[Command]:
        return [self.command({})]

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

    def experiment(self, replaced: Mapping[str, bytes]) -> Objects | None:
        """What is rendered with some files replaced, or None if nothing is."""
        key = frozenset(replaced.items())
        if key not in self._experiments and len(self._experiments) < _MOST_EXPERIMENTS:
            [output] = run_all([self.command(replaced)])
            try:
                self._experiments[key] = None if output.complaint else self.objects(output)
            except ReadError:
                self._experiments[key] = None
        return self._experiments.get(key)

    @cached_property
    def edits(self) -> Edits:
        return Edits(self)


def only_the_file(source: Source) -> tuple[Span, str]:
    """The note on a finding that is put at the start of `source` for want of a line."""
    return source.span(0, max(len(source.line(1)), 1)), "only the file is certain, not the line"
