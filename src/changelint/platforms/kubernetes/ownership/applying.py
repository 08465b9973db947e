"""What a change to the files makes of the live object.

A value that the files leave as it was keeps its live value: whatever made the two differ, such as a
default, a webhook or a tool that ignores the field, is taken to do so again.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from changelint.changes.lists import counterpart
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.resources import Locator, Resource
from changelint.model.text import Span
from changelint.model.values import Json, same
from changelint.pairs.pair import Pair
from changelint.platforms.kubernetes.ownership.fields import is_atomic, item_key, owners
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Shape

_OF_THE_WHOLE = ("required", "minItems", "minProperties")


def as_applied(pair: Pair, live: Resource) -> Resource:
    """The new side, merged into the live object."""
    root, manager, new = pair.schema.root, pair.run.options.manager, pair.resource

    def is_shared(path: Path) -> bool:
        found = owners(live.value, path, root) if manager else ()
        return any(not owner.is_applier(manager or "") for owner in found)

    value = _Merge(is_shared).merged(pair.old and pair.old.value, new.value, live.value, root, ())
    if root.keywords.get("x-kubernetes-status-subresource"):
        value = value | {"status": live.value.get("status")}
    return replace(new, value=value, locator=_AsWritten(new, value, root))


def still_lacking(found: Sequence[Violation], applied: Pair) -> list[Violation]:
    """A manifest may leave out what the live object has from another manager."""

    def lack(violation: Violation) -> Hashable:
        fields = (step for step in violation.path if type(step) is str)
        return *fields, violation.keyword, violation.message.split()[-1]

    remaining = set(map(lack, applied.platform.validate(applied.resource, applied.schema)))
    return [one for one in found if one.keyword not in _OF_THE_WHOLE or lack(one) in remaining]


class _Merge:
    def __init__(self, is_shared: Callable[[Path], bool]) -> None:
        self._is_shared = is_shared

    def merged(self, old: Json, new: Json, live: Json, shape: Shape, path: Path) -> Json:
        """None for a value that is gone. `path` counts in the live object."""
        if same(old, new):
            return live
        if new is None and not self._is_shared(path):
            return None
        if type(live) not in (dict, list) or is_atomic(live, shape):
            return live if new is None else new
        if new is not None and type(new) is not type(live):
            return new
        old, new = (side if type(side) is type(live) else type(live)() for side in (old, new))
        if type(live) is list:
            return self._items(old, new, live, shape, path)
        children = {
            key: self.merged(
                old.get(key), new.get(key), live.get(key), shape.child(key), (*path, key)
            )
            for key in new | live
        }
        return {key: child for key, child in children.items() if child is not None}

    def _items(
        self, old: list[Json], new: list[Json], live: list[Json], shape: Shape, path: Path
    ) -> Json:
        names, item = tuple(shape.keywords.get("x-kubernetes-list-map-keys", ())), shape.child(0)
        before, after, held = (
            {item_key(one, names, item): one for one in side} for side in (old, new, live)
        )
        places = {key: index for index, key in enumerate(held)}
        keeps_order = [key for key in after if key in held] == [key for key in held if key in after]
        order: dict[Hashable, Json] = held | after if keeps_order else after | held
        items = (
            self.merged(before.get(k), after.get(k), held.get(k), item, (*path, places.get(k, -1)))
            for k in order
        )
        return [one for one in items if one is not None]


class _AsWritten(Locator):
    """Locates the paths of a merged value, whose lists may hold others' items too."""

    def __init__(self, written: Resource, merged: Json, shape: Shape) -> None:
        self._written = written
        self._merged = merged
        self._shape = shape

    def _path(self, path: Path) -> Path:
        return counterpart(path, self._merged, self._written.value, self._shape)

    def locate(self, path: Path, *, key: bool = False) -> Span:
        return self._written.locator.locate(self._path(path), key=key)

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        return self._written.locator.replace(self._path(path), value)

    def remove(self, path: Path) -> Sequence[Edit]:
        return self._written.locator.remove(self._path(path))
