"""The differences between two normalised values, as a tree."""

from collections.abc import Callable, Iterator
from typing import Literal

from changelint.changes.lists import pair_items
from changelint.model.paths import Path, Pattern, Step, Wildcard, step_matches
from changelint.model.values import Json, Unknown, entries, same, value_at
from changelint.schemas.shapes import Shape

Kind = Literal["added", "removed", "modified"]

_PLATFORM_CHOSEN = Unknown("computed", "the value that the platform chose")


class Change:
    """A value that differs. An absent side is None. A removed item's path has its old index."""

    __slots__ = ("_children", "kind", "moved", "new", "old", "old_path", "parent", "path", "shape")

    def __init__(
        self,
        old: Json,
        new: Json,
        shape: Shape,
        parent: "Change | None" = None,
        steps: tuple[Step, Step] = ("", ""),
    ) -> None:
        self.old = old
        self.new = new
        self.shape = shape.of(new) | shape.of(old)
        self.parent = parent
        self.old_path: Path = (*parent.old_path, steps[0]) if parent else ()
        self.path: Path = (*parent.path, steps[1]) if parent else ()
        self.kind: Kind = "added" if old is None else "removed" if new is None else "modified"
        # In a list whose order counts, the first item that is out of order.
        self.moved: int | None = None
        self._children: list[Change] | None = None

    @property
    def children(self) -> list["Change"]:
        """The changes inside. All that an added or removed value holds is added or removed."""
        if self._children is None:
            whole = self.new if self.old is None else self.old if self.new is None else None
            self._children = [
                Change(old, new, self.shape.child(step), self, (step, step))
                for step, value in entries(whole)
                if value is not None and _counts(self.shape.child(step))
                for old, new in [(None, value) if self.old is None else (value, None)]
            ]
        return self._children

    @property
    def doubt(self) -> str:
        """What it depends on whether this value changes at all."""
        unknowns = [side for side in (self.old, self.new) if type(side) is Unknown]
        if not unknowns or any(unknown.fresh for unknown in unknowns):
            return ""
        return unknowns[-1].reason or "a value that the files do not show"

    @property
    def is_entry(self) -> bool:
        """Whether this is an item of a list or an entry of a map, not a declared field."""
        return self.parent is not None and self.path[-1] not in self.parent.shape.properties

    @property
    def place(self) -> Path:
        """Where it shows on the new side. What was removed shows at what held it."""
        if self.kind == "removed" and self.parent:
            return self.parent.place if self.parent.kind == "removed" else self.parent.path
        return self.path if self.moved is None or self.children else (*self.path, self.moved)

    def leaves(self, skip: Callable[["Change"], bool] | None = None) -> Iterator["Change"]:
        """The smallest changes inside, in the new side's order, without what `skip` picks."""
        if self.kind == "removed" or not self.children:
            yield self
            return
        for child in self.children:
            if not (skip and skip(child)):
                yield from child.leaves(skip)
        if self.moved is not None:
            yield self

    def first_leaf(self, skip: Callable[["Change"], bool] | None = None) -> "Change | None":
        """The first certain leaf, else the first of all."""
        leaves = list(self.leaves(skip))
        return next((leaf for leaf in leaves if not leaf.doubt), leaves[0] if leaves else None)

    def matching(self, pattern: Pattern) -> Iterator["Change"]:
        if not pattern:
            yield self
        elif pattern[0] is Wildcard.DEEP:
            yield from self.matching(pattern[1:])
            for child in self.children:
                yield from child.matching(pattern)
        else:
            for child in self.children:
                if step_matches(pattern[0], child.path[-1]):
                    yield from child.matching(pattern[1:])

    def marked(self, keyword: str) -> Iterator["Change"]:
        """The changes, this one included, whose shape has `keyword`."""
        if self.shape.keywords.get(keyword):
            yield self
        if self.children and (self.kind == "modified" or self.shape.reaches(keyword)):
            for child in self.children:
                yield from child.marked(keyword)


def _counts(shape: Shape) -> bool:
    return not shape.keywords.get("ignore") and shape.keywords.get("computed") is not True


class Comparison:
    """Compares normalised values. The written ones show what was left to the platform."""

    def __init__(self, old_written: Json, new_written: Json) -> None:
        self._old_written = old_written
        self._new_written = new_written

    def compare(
        self,
        old: Json,
        new: Json,
        shape: Shape,
        parent: Change | None = None,
        steps: tuple[Step, Step] = ("", ""),
    ) -> Change | None:
        if same(old, new):
            return None
        change = Change(old, new, shape, parent, steps)
        if not _counts(change.shape) or self._is_left_to_platform(change):
            return None
        if type(old) is dict and type(new) is dict:
            found = self._mappings(change)
        elif type(old) is list and type(new) is list:
            found = self._lists(change)
        elif old is None and change.shape.keywords.get("computed") == "optional":
            return Change(_PLATFORM_CHOSEN, new, shape, parent, steps)
        else:
            return change
        change._children = list(filter(None, found))
        return change if change._children or change.moved is not None else None

    def _is_left_to_platform(self, change: Change) -> bool:
        keywords = change.shape.keywords
        is_optional = keywords.get("computed") == "optional"
        if not (is_optional or keywords.get("settled")):
            return False

        def is_unwritten(written: Json, path: Path) -> bool:
            value = value_at(written, path)
            return value is None or (not value and bool(keywords.get("omitEmpty")))

        if not is_unwritten(self._new_written, change.path):
            return False
        return is_optional or (
            change.old is not None and is_unwritten(self._old_written, change.old_path)
        )

    def _mappings(self, change: Change) -> Iterator[Change | None]:
        old, new = change.old, change.new
        for key in new | old:
            if (before := old.get(key)) is not (after := new.get(key)):
                yield self.compare(before, after, change.shape.child(key), change, (key, key))

    def _lists(self, change: Change) -> Iterator[Change | None]:
        old, new, shape = change.old, change.new, change.shape

        def items(before: int, after: int) -> Change | None:
            return self.compare(
                old[before], new[after], shape.child(after), change, (before, after)
            )

        identity = shape.keywords.get("identity", ())
        partners = pair_items(old, new, identity, lambda *indexes: items(*indexes) is None)
        for index, item in enumerate(new):
            if index in partners:
                yield items(partners[index], index)
            elif _counts(shape.child(index)):
                yield Change(None, item, shape.child(index), change, (index, index))
        for index in sorted(set(range(len(old))).difference(partners.values())):
            if _counts(shape.child(index)):
                yield Change(old[index], None, shape.child(index), change, (index, index))
        if not shape.keywords.get("unordered") and _counts(shape.child(0)):
            in_order = zip(sorted(partners.items()), sorted(partners.values()), strict=True)
            change.moved = next((i for (i, was), due in in_order if was != due), None)
