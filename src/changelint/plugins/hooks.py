"""The pluggy hooks. Built-in parts register through them like anyone's."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import pluggy

from changelint.model.findings import Report, Severity
from changelint.model.values import Json

if TYPE_CHECKING:
    from changelint.expressions.runtime import Function
    from changelint.pairs.pair import Pair
    from changelint.pairs.site import Hit, Site
    from changelint.plugins.platform import Platform
    from changelint.plugins.readers import FileReader, ProjectReader
    from changelint.plugins.run import Run
    from changelint.schemas.exports import Export
    from changelint.sources.tree import TreePath

PROJECT = "changelint"
hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)


def deferred(target: str) -> Callable[..., Any]:
    """The function `module:name`, imported when it is first called, so that start-up stays fast."""
    module, _, name = target.partition(":")
    loaded: list[Callable[..., Any]] = []

    def call(*arguments: Any, **named: Any) -> Any:
        if not loaded:
            loaded.append(getattr(import_module(module), name))
        return loaded[0](*arguments, **named)

    return call


class ExportRequest(NamedTuple):
    source: str
    # The values of `--set NAME=VALUE`.
    options: Mapping[str, str]


class Exporter(NamedTuple):
    """`changelint schema export KIND SOURCE`. Several may share a kind."""

    kind: str
    # An export, a plain JSON Schema, or None if the source is not this exporter's to read.
    export: "Callable[[ExportRequest], Export | dict[str, Json] | None]"


class Style(NamedTuple):
    color: bool = False
    # List what was left unchecked and what the baseline covers, not only count them.
    verbose: bool = False
    fail_on: Severity = "error"


class Hooks(Protocol):
    @hookspec
    def changelint_readers(self) -> "Iterable[FileReader | ProjectReader]":
        """Readers that turn files into resources."""

    @hookspec
    def changelint_platforms(self) -> "Iterable[Platform]":
        """Platforms whose resources need more than a bundled schema found by type."""

    @hookspec
    def changelint_packs(self) -> Iterable[Path]:
        """Folders of rule packs."""

    @hookspec
    def changelint_functions(self) -> "Iterable[Function]":
        """CEL functions."""

    @hookspec
    def changelint_facts(self) -> "Mapping[str, Callable[[Pair], Iterable[Hit]]]":
        """What a rule's `each` can name."""

    @hookspec
    def changelint_variables(self) -> "Mapping[str, Callable[[Site], Json]]":
        """More variables for rules and keywords."""

    @hookspec
    def changelint_take_schema(self, given: "TreePath", run: "Run") -> bool:
        """Use a file or folder from `--schema`, the settings or a pack. True if it is yours."""

    @hookspec
    def changelint_exporters(self) -> Iterable[Exporter]:
        """Sources of schemas."""

    @hookspec
    def changelint_reporters(self) -> Mapping[str, Callable[[Report, Style], str]]:
        """Formats of the report, by name."""
