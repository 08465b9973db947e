"""Which edits change a rendered value. An edit is a cause if undoing it changes the value."""

import json
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from changelint.formats.documents import Document
from changelint.model.paths import Path, format_path
from changelint.model.text import Source, Span
from changelint.model.values import Json, same
from changelint.platforms.rendering.dialect import RENDERED, documents_of

if TYPE_CHECKING:
    from changelint.platforms.rendering.builds import Build, Objects

# For one value: enough to find two causes among a thousand edits.
_MOST_EXPERIMENTS = 40
_ABSENT = object()


class Edit(NamedTuple):
    """An entry that differs between two versions of a document. One side may be absent."""

    name: str
    position: int
    path: Path
    old: Json
    new: Json


class Edits:
    def __init__(self, build: "Build") -> None:
        self._build = build
        self._earlier = build.earlier.files if build.earlier else {}
        self._documents: dict[str, tuple[list[Document], list[Document]]] = {}
        self._new_lines: dict[str, set[int]] = {}

    def wrote(self, name: str, line: int) -> bool:
        """Whether a line is new in a file that both sides use."""
        if name in self._earlier and name not in self._new_lines:
            before, now = _lines(self._earlier[name]), _lines(self._build.files[name])
            blocks = SequenceMatcher(None, before, now).get_matching_blocks()
            kept = {block.b + step + 1 for block in blocks for step in range(block.size)}
            self._new_lines[name] = set(range(1, len(now) + 1)) - kept
        return line in self._new_lines.get(name, ())

    def behind(self, pick: "Callable[[Objects], Json]", value: Json) -> list[tuple[Span, str]]:
        """The edits without which `pick` would not find `value`."""
        return list(map(self._describe, self._causes(pick, value)))

    def first_behind(self, pick: "Callable[[Objects], Json]", value: Json) -> Span | None:
        """Where the first such edit shows in today's files."""
        for edit in self._causes(pick, value)[:1]:
            now = self._documents[edit.name][1][edit.position]
            return now.locate(edit.path + _first_extra(edit.new, edit.old))
        return None

    def _causes(self, pick: "Callable[[Objects], Json]", value: Json) -> list[Edit]:
        causes: list[Edit] = []
        suspects = [self._edits] if self._edits else []
        for _ in range(_MOST_EXPERIMENTS):
            if not suspects:
                break
            group = suspects.pop()
            undone = self._build.experiment(self._without(group))
            if undone is not None and same(pick(undone), value):
                continue
            if half := len(group) // 2:
                suspects += [group[half:], group[:half]]
            elif undone is not None:
                causes += group
        return causes

    @cached_property
    def _edits(self) -> list[Edit]:
        edits: list[Edit] = []
        for name, source in self._build.files.items():
            before = self._earlier.get(name)
            if before and before.data != source.data and self._build.holds_data(name):
                old, new = self._documents[name] = _documents(before), _documents(source)
                for position in range(len(new)) if len(old) == len(new) else ():
                    found = _differences(old[position].value, new[position].value)
                    edits += [Edit(name, position, *difference) for difference in found]
        return edits

    def _without(self, edits: Sequence[Edit]) -> dict[str, bytes]:
        undone: dict[str, list[Json]] = {}
        for edit in edits:
            documents = self._documents[edit.name][1]
            values = undone.setdefault(edit.name, [one.value for one in documents])
            values[edit.position] = _with(values[edit.position], edit.path, edit.old)
        return {name: _as_yaml(values) for name, values in undone.items()}

    def _describe(self, edit: Edit) -> tuple[Span, str]:
        old, new = self._documents[edit.name]
        path, is_removal = edit.path, edit.new is _ABSENT
        if type(edit.old) is type(edit.new) is list:
            added, removed = _first_extra(edit.new, edit.old), _first_extra(edit.old, edit.new)
            is_removal = bool(removed and not added)
            path = (*path, *(added or removed))
        what = format_path(edit.path) or "the file"
        if is_removal:
            return old[edit.position].locate(path), f"caused by this removal of {what}"
        return new[edit.position].locate(path), f"caused by this change to {what}"


class _Empty(Document):
    """Stands for a file without entries."""

    def locate(self, path: Path, *, key: bool = False) -> Span:
        return self.source.span()


def _documents(source: Source) -> list[Document]:
    return documents_of(source) or [_Empty(source, {}, RENDERED, (0, 0))]


def _lines(source: Source) -> list[str]:
    return [line.strip() for line in source.text.split("\n")]


def _differences(old: Json, new: Json, path: Path = ()) -> Iterator[tuple[Path, Json, Json]]:
    if same(old, new):
        return
    if type(new) is dict and (type(old) is dict or (new and old is _ABSENT)):
        old = {} if old is _ABSENT else old
        for key in new | old:
            yield from _differences(old.get(key, _ABSENT), new.get(key, _ABSENT), (*path, key))
    elif type(old) is type(new) is list and len(old) == len(new):
        for index, items in enumerate(zip(old, new, strict=True)):
            yield from _differences(*items, (*path, index))
    else:
        yield path, old, new


def _first_extra(items: Json, others: Json) -> Path:
    if not (type(items) is type(others) is list):
        return ()
    return next(((index,) for index, item in enumerate(items) if item not in others), ())


def _with(value: Json, path: Path, replacement: Json) -> Json:
    if not path:
        return replacement
    copy = value.copy()
    inner = _with(value[path[0]], path[1:], replacement) if path[1:] else replacement
    if inner is _ABSENT:
        del copy[path[0]]
    else:
        copy[path[0]] = inner
    return copy


def _as_yaml(documents: Sequence[Json]) -> bytes:
    return "\n---\n".join(json.dumps(one, ensure_ascii=False) for one in documents).encode()
