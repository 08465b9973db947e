"""Whether the files to check, and those that changed, reach a project."""

import os
from collections.abc import Iterable, Iterator, Sequence

from changelint.platforms.rendering.renderer import Target
from changelint.plugins.readers import Unit
from changelint.plugins.run import Run
from changelint.sources.tree import folder_of, is_within


class Reach:
    def __init__(self, paths: Sequence[str], run: Run) -> None:
        self._selected = set(paths)
        self._sides = run.sides
        self._has_older_copy = bool(run.options.old)
        self._linked = {"": False}

    def unit(self, path: str, target: Target, inputs: set[str]) -> Unit | None:
        """None unless one of the project's `inputs` is to be checked."""
        inputs = inputs.union(self._link_targets(inputs))
        if self._selected.isdisjoint(inputs):
            return None
        is_edited = not self._sides.changed.isdisjoint(inputs)
        return Unit(path, is_edited or self._differs_around(inputs), target)

    def _link_targets(self, paths: Iterable[str]) -> Iterator[str]:
        for target in map(self._sides.disk.resolve, filter(self._is_linked, paths)):
            if target:
                yield from (target, *self._sides.new.files(target))

    def _is_linked(self, path: str) -> bool:
        if path not in self._linked:
            is_link = os.path.islink(f"{self._sides.root}/{path}")
            self._linked[path] = is_link or self._is_linked(folder_of(path))
        return self._linked[path]

    def _differs_around(self, paths: Iterable[str]) -> bool:
        """What lies around an older copy can differ too, and is not among the changed files."""
        sides = self._sides
        if not (self._has_older_copy and sides.old):
            return False
        around = [path for path in paths if not is_within(path, sides.top)]
        pairs = zip(map(sides.old.source, around), map(sides.new.source, around), strict=True)
        return any(old and new and old.data != new.data for old, new in pairs)


def moves(arrived: Iterable[str], left: Iterable[str]) -> dict[str, str]:
    """For each project that only moved to another parent folder, where it was."""
    names: dict[str, tuple[list[str], list[str]]] = {}
    for side, folders in enumerate((arrived, left)):
        for folder in folders:
            names.setdefault(folder.rpartition("/")[2], ([], []))[side].append(folder)
    return {new[0]: old[0] for new, old in names.values() if len(new) == len(old) == 1}
