"""What every part of one run shares."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from changelint.expressions.language import Language
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.options import Options
from changelint.schemas.catalog import Catalog
from changelint.settings import Settings
from changelint.sources.disk import read_named
from changelint.sources.sides import Sides
from changelint.sources.tree import TreePath

if TYPE_CHECKING:
    from changelint.plugins.registry import Registry

T = TypeVar("T")


class GivenSchema(NamedTuple):
    """A plain JSON Schema from the user."""

    label: str
    document: Json
    # Which files it describes; None for all that have no schema of their own.
    applies: Callable[[str], bool] | None = None


class Run:
    def __init__(
        self, options: Options, sides: Sides, settings: Settings, plugins: "Registry"
    ) -> None:
        self.options = options
        self.sides = sides
        self.settings = settings
        self.plugins = plugins
        self.language = Language(plugins.variables, lambda: plugins.listed("functions"))
        self.catalog = Catalog()
        self.json_schemas: list[GivenSchema] = []
        self._kept: dict[Hashable, Any] = {}
        # What is made from the old side alone outlasts an edit. None in a run that has no edits.
        self.of_old_side: dict[Hashable, Any] | None = None

    @cached_property
    def live(self) -> list[Source]:
        """The files of `--live`."""
        if not (named := self.options.live):
            return []
        cwd = self.sides.cwd
        paths: Iterable[Any] = (
            sorted((cwd / named).iterdir()) if (cwd / named).is_dir() else [named]
        )
        return [read_named(path, cwd) for path in paths if not (cwd / path).is_dir()]

    def reach(self, path: Path) -> TreePath:
        """What an option names. Inside the repository, it is on the same side as the settings."""
        given = self.sides.reach(path)
        if given.tree is not self.sides.new:
            return given
        self.settings.controls[given.path] = False
        return given._replace(tree=self.settings.tree)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, made once in each process of the run."""
        if key not in self._kept:
            self._kept[key] = make()
        kept: T = self._kept[key]
        return kept

    def forget(self) -> None:
        """A file was edited, so what was made from files may be out of date."""
        self._kept.clear()
        self.of_old_side = self.of_old_side or {}
