"""From a property's value back to the template."""

from collections.abc import Iterator, Mapping, Sequence

from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.resources import Locator
from changelint.model.text import Span
from changelint.model.values import Json, same, value_at
from changelint.pairs.cascade import words_in
from changelint.platforms.cloudformation.template import Template


class PropertyLocator(Locator):
    def __init__(
        self, template: Template, name: str, value: Json, notes: Mapping[str, "Note"]
    ) -> None:
        self._value = value
        self._template = template
        self._declared = template.resources[name]
        self._notes = notes

    def locate(self, path: Path, *, key: bool = False) -> Span:
        if not path:
            return self._template.document.locate(self._declared.path, key=True)
        return self._template.document.locate(self._place(path), key=key)

    def _place(self, path: Path) -> Path:
        return *self._declared.path, "Properties", *self._written(path)[0]

    def _written(self, path: Path) -> tuple[Path, Json]:
        """As much of the path as is written out, down to the function that gives the rest."""
        value = self._declared.body.get("Properties")
        steps: Path = ()
        for depth, step in enumerate(path):
            items = value_at(self._value, path[:depth])
            if type(step) is int and type(value) is list and type(items) is list:
                step = _written_index(step, items, value)
            if (child := value_at(value, (step,))) is None:
                break
            steps, value = (*steps, step), child
        return steps, value

    def causes(self, path: Path, old: Locator | None, old_path: Path) -> Iterator[tuple[Span, str]]:
        if not path:
            for message, (template, place) in self._notes.items():
                yield template.document.locate(place, key=True), message
        elif isinstance(old, PropertyLocator):
            words = words_in(self._written(path)[1])
            words |= words_in([self._template.conditions.get(word) for word in words])
            now, before = self._template.document, old._template.document
            for word in sorted(words):
                for place in (
                    ("Parameters", word, "Default"),
                    ("Mappings", word),
                    ("Conditions", word),
                ):
                    value = value_at(now.value, place)
                    if value is not None and not same(value, value_at(before.value, place)):
                        inner = _first_difference(value_at(before.value, place), value)
                        yield now.locate((*place, *inner)), f"{word} changes here"

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        written, held = self._written(path)
        if len(written) < len(path) or type(held) in (dict, list):
            return ()
        return self._template.document.replace(self._place(path), value)

    def remove(self, path: Path) -> Sequence[Edit]:
        is_written = len(self._written(path)[0]) == len(path)
        return self._template.document.remove(self._place(path)) if is_written else ()


# A place in a template that explains why a resource is removed.
Note = tuple[Template, Path]


def _written_index(index: int, items: list[Json], written: list[Json]) -> int:
    """`items` lacks those that came to `AWS::NoValue`. Past the end where that hides the place."""
    if len(items) == len(written):
        return index
    kept = [i for i, item in enumerate(written) if not _may_vanish(item)]
    if len(kept) == len(items) and index < len(kept):
        return kept[index]
    return next((i for i in kept if written[i] == value_at(items, (index,))), len(written))


def _may_vanish(item: Json) -> bool:
    choice = value_at(item, ("Fn::If",))
    if type(choice) is list:
        return any(map(_may_vanish, choice[1:]))
    return item in (None, {"Ref": "AWS::NoValue"})


def _first_difference(old: Json, new: Json) -> Path:
    if type(old) is dict and type(new) is dict:
        for key, child in new.items():
            if key in old and not same(old[key], child):
                return key, *_first_difference(old[key], child)
    return ()
