"""What a platform makes of files: a type, an identity, a value and a way back to the text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple, TypeAlias

from changelint.model.findings import Edit
from changelint.model.paths import Path, format_path
from changelint.model.text import Span
from changelint.model.values import Json

# Platform, scope, group, type, namespace and name.
Identity: TypeAlias = tuple[str, str, str, str, str, str]

# The platform of what changelint itself observes about a file, such as a syntax error.
OWN_PLATFORM = "changelint"


class Locator(ABC):
    """Leads from a path in a resource's value back to the text. Only findings need it."""

    __slots__ = ()

    @abstractmethod
    def locate(self, path: Path, *, key: bool = False) -> Span:
        """The span of a scalar, or of the key of a container or when `key` is set.

        For a path that is not written, the nearest thing above it that is.
        """

    def blame(self, paths: Sequence[Path]) -> Sequence[tuple[Span, str]]:
        """Of several values that make a fault together, the one to edit, then the others."""
        return [(self.locate(path), f"{format_path(path[-1:])} is set here") for path in paths]

    def causes(
        self, path: Path, old: "Locator | None", old_path: Path
    ) -> Iterable[tuple[Span, str]]:
        """Other places that the value comes from, such as the variable that really changed."""
        return ()

    def is_worth_searching(self, label: str) -> bool:
        """Whether to locate every path to learn what is at a place in the file `label`."""
        return True

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        """The edits that write `value` at `path`; none if that cannot be done in place."""
        return ()

    def remove(self, path: Path) -> Sequence[Edit]:
        return ()


class FixedLocator(Locator):
    """Every path is at one place."""

    def __init__(self, span: Span, related: Iterable[tuple[Span, str]] = ()) -> None:
        self._span = span
        self._related = tuple(related)

    def locate(self, path: Path, *, key: bool = False) -> Span:
        return self._span

    def causes(self, path: Path, old: Locator | None, old_path: Path) -> Iterable[tuple[Span, str]]:
        return self._related


@dataclass(slots=True, eq=False)
class Resource:
    """One thing that is deployed, on one side of the change."""

    platform: str
    type: str
    name: str
    # The platform's own way to name it, for reports.
    address: str
    # The file that declares it, as a path in its tree.
    file: str
    value: Json
    locator: Locator
    group: str = ""
    namespace: str = ""
    # The version of its type. It selects a schema and is no part of the identity.
    version: str = ""
    # A closed world, such as a module or a rendered chart. Nothing pairs or links across it.
    scope: str = ""
    # More entries for the rules' `resource` variable.
    facts: Mapping[str, Json] = field(default_factory=dict)
    # Its identity on the old side, where the files declare a move.
    previously: Identity | None = None
    # Completes "depends on ...", and makes the platform's errors about it warnings.
    doubt: str = ""
    # More may be merged into it before it is deployed, so no field is required of it.
    partial: bool = False
    # Must be set if the value may hold an `Unknown`.
    has_unknowns: bool = False
    # Sensitive values beyond those that the schema marks.
    secrets: Sequence[Path] = ()
    # A doubt about its changes alone, where it is not sure that the old side is its own.
    pairing_doubt: str = ""

    @property
    def identity(self) -> Identity:
        return self.platform, self.scope, self.group, self.type, self.namespace, self.name


class Match(NamedTuple):
    """The `match` of a rule or an overlay. Each part is a list of globs."""

    platforms: tuple[str, ...]
    groups: tuple[str, ...]
    types: tuple[str, ...]

    @classmethod
    def parse(cls, written: Mapping[str, Json]) -> "Match":
        return cls(*(as_tuple(written.get(part, "*")) for part in ("platform", "group", "type")))

    def covers(self, platform: str, group: str, type_name: str) -> bool:
        platforms, groups, types = self
        # Most name their types, and so are settled by the first test.
        if not (_matches(type_name, types) and _matches(group, groups)):
            return False
        return platform in platforms or (platform != OWN_PLATFORM and _matches(platform, platforms))


def _matches(name: str, globs: tuple[str, ...]) -> bool:
    # Compiling a glob costs far more than the comparisons that settle most of them.
    if name in globs or "*" in globs:
        return True
    return bool(wild := _with_wildcards(globs)) and any(fnmatchcase(name, glob) for glob in wild)


@cache
def _with_wildcards(globs: tuple[str, ...]) -> list[str]:
    return [glob for glob in globs if not set("*?[").isdisjoint(glob)]


def as_tuple(one_or_many: Json) -> tuple[Json, ...]:
    return tuple(one_or_many) if type(one_or_many) is list else (one_or_many,)
