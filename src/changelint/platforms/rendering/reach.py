"""Whether the files to check, and those that changed, reach a project."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import TypeAlias

from changelint.platforms.rendering.renderer import Target
from changelint.plugins.readers import Unit
from changelint.plugins.run import Run
from changelint.sources.tree import Tree, folder_of, is_within, name_of

# The files of the project in a folder.
Inputs: TypeAlias = Callable[[str, Tree], Iterable[str]]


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


def moves(
    arrived: Collection[str], left: Collection[str], inputs: Inputs, run: Run
) -> dict[str, str]:
    """For each project that was moved or renamed, where it was."""
    sides = run.sides
    if not (arrived and left and sides.old):
        return {}
    from changelint.pairs.renames import likest

    found: dict[str, str] = {}
    # The longest endings first: old/web/prod is new/web/prod before it is any other prod.
    for length in range(max(folder.count("/") for folder in left) + 1, 0, -1):
        come = _by_ending(set(arrived).difference(found.values()), length)
        for ending, were in _by_ending(set(left).difference(found), length).items():
            if len(were) == len(come.get(ending, ())) == 1:
                found[were[0]] = come[ending][0]
    gone = {one: _traits(one, sides.old, inputs) for one in left if one not in found}
    others = {one: _traits(one, sides.new, inputs) for one in arrived if one not in found.values()}
    return {now: was for was, now in likest(gone, others, found).items()}


def _by_ending(folders: Iterable[str], length: int) -> dict[tuple[str, ...], list[str]]:
    found: dict[tuple[str, ...], list[str]] = {}
    for folder in folders:
        found.setdefault(tuple(folder.split("/")[-length:]), []).append(folder)
    return found


def _traits(folder: str, tree: Tree, inputs: Inputs) -> set[bytes]:
    """The folder's name and the lines of its input, without what depends on its depth."""
    sources = filter(None, map(tree.source, inputs(folder, tree)))
    lines = (line for source in sources for line in source.data.replace(b"../", b"").splitlines())
    return {os.fsencode(name_of(folder)), *filter(None, map(bytes.strip, lines))}
