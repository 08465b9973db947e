"""The reader of projects that a program renders. This module is imported on every run."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from changelint.plugins.readers import Claim, Item, ProjectReader, Side, Unit
from changelint.plugins.run import Run
from changelint.sources.tree import folder_of, folders_above, join, name_of

if TYPE_CHECKING:
    from changelint.platforms.rendering.builds import Build


class Target(NamedTuple):
    """The detail of a unit: one thing that is deployed."""

    # Where the project was on the old side.
    earlier_path: str
    environment: Any = None


class Renderer(ProjectReader):
    # The names of the file that makes a folder a project.
    markers: tuple[str, ...]

    @abstractmethod
    def divide(self, paths: Sequence[str], marker_files: list[str], run: Run) -> Claim:
        """The units that `paths` reach, each with a `Target`."""

    @abstractmethod
    def build(self, path: str, target: Target, side: Side) -> "Build | None":
        """None where the project does not exist. Raises `Obstacle`."""

    def has_other_projects(self, run: Run) -> bool:
        """Whether the run may concern a project that no marker near its files gives away."""
        return False

    def claim(self, paths: Sequence[str], run: Run) -> Claim:
        if not paths:
            return Claim()
        sides = run.sides
        if not (
            self.markers_in(paths)
            or self._above(run)
            or self.has_other_projects(run)
            or (run.options.changed and self.markers_in(sides.surroundings()))
        ):
            return Claim()
        near = self.markers_in([*sides.surroundings(), *paths, *sides.changed])
        return self.divide(paths, sorted({*near, *self._above(run)}), run)

    def read(self, unit: Unit, side: Side) -> Iterable[Item]:
        from changelint.platforms.rendering.reading import read_side

        return read_side(self, unit, side)

    def markers_in(self, paths: Iterable[str]) -> list[str]:
        markers = self.markers
        return [p for p in paths if p.endswith(markers) and name_of(p) in markers]

    def _above(self, run: Run) -> list[str]:
        sides = run.sides
        named = {*map(folder_of, sides.named), *sides.folders}
        folders = named.union(*map(folders_above, named))
        candidates = (join(folder, name) for folder in folders for name in self.markers)
        return list(filter(sides.new.exists, candidates))
