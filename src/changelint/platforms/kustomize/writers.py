"""Which scalar of an overlay's input writes a value: the one that, altered, alters it."""

import json
import re
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from changelint.formats.documents import Document
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.values import Json, leaves, same, value_at
from changelint.platforms.rendering.dialect import RENDERED, documents_of

if TYPE_CHECKING:
    from changelint.platforms.kustomize.build import Overlay

_MARK = "zq7"
_MOST_EXPERIMENTS = 12
# These put a value under another key, or make a part of one.
_INDIRECT = ("value", "count", "namespace")
_IMAGE_PARTS = ("newTag", "newName", "digest")
_AFFIXES = ("namePrefix", "nameSuffix", "prefix", "suffix")
_PARTS = _IMAGE_PARTS + _AFFIXES
_SELECTING = ("target", "select", "reject", "fieldSpecs", "fields")
_INLINE = ("patch", "patchesStrategicMerge", "transformers")


class Writer(NamedTuple):
    # Of the file in the build.
    name: str
    document: Document
    path: Path
    value: Json


class Writers:
    def __init__(self, overlay: "Overlay") -> None:
        self._overlay = overlay

    def find(self, key: Hashable, path: Path, declared: Writer | None) -> Writer | None:
        """`declared` is what the object's own file holds there."""
        value = value_at(self._overlay.built[key], path)
        suspects = [one for one in self._scalars if _may_write(one, path, value)]
        if declared and path != ("metadata", "name"):
            suspects = [one for one in suspects if not self._is_old_affix(one)]
        if declared and same(declared.value, value) and not suspects:
            return declared
        suspects.sort(key=lambda one: -shared_keys(one.path, path))
        for suspect in suspects[:_MOST_EXPERIMENTS]:
            if self._writes(suspect, key, path):
                return suspect
        if declared and same(declared.value, value):
            return declared
        return declared if declared and self._writes(declared, key, path) else None

    def generators(self, kind: str) -> list[Writer]:
        """The names of the entries that generate objects of a kind."""
        field = f"{kind}Generator".casefold()
        return [
            one
            for one in self._scalars
            if one.path[2:] == ("name",) and str(one.path[0]).casefold() == field
        ]

    def _is_old_affix(self, scalar: Writer) -> bool:
        """It follows a name into each reference, where the reference is the line to look at."""
        if _keys(scalar.path)[-1] not in _AFFIXES:
            return False
        return not self._overlay.edits.wrote(scalar.name, scalar.document.locate(scalar.path).line)

    def _writes(self, suspect: Writer, key: Hashable, path: Path) -> bool:
        value, node = suspect.value, suspect.document.trail(suspect.path)[-1]
        altered = (
            value + _MARK if type(value) is str else not value if type(value) is bool else value + 7
        )
        text = suspect.document.source.text
        anchor = re.match(r"(?:&\S+\s+)?", text[node.start : node.end])
        ending = "\n" if text[node.start : node.end].endswith("\n") else ""
        before = text[: node.start + (anchor.end() if anchor else 0)]
        edited = before + json.dumps(altered, ensure_ascii=False) + ending + text[node.end :]
        built = self._overlay.experiment({suspect.name: edited.encode()})
        found = value_at(built.get(key), path) if built else None
        if "literals" in suspect.path:
            # A Secret holds the value encoded.
            return found not in (None, value_at(self._overlay.built[key], path))
        return _MARK in str(found) if type(value) is str else str(found) == str(altered)

    @cached_property
    def _scalars(self) -> list[Writer]:
        return [
            writer
            for name in self._overlay.directives
            for document in documents_of(self._overlay.files[name])
            for writer in _scalars_in(name, document)
        ]


def _scalars_in(name: str, document: Document) -> Iterator[Writer]:
    for path, value in leaves(document.value):
        keys = _keys(path)
        if value is None or not keys or any(key in _SELECTING for key in keys[:2]):
            continue
        if keys[-1] in _INLINE and type(value) is str and "\n" in value:
            for inner in _inline(document, path):
                yield from _scalars_in(name, inner)
        else:
            yield Writer(name, document, path, value)


def _inline(document: Document, path: Path) -> list[Document]:
    """The lines of a literal block are YAML where they stand, only indented."""
    from changelint.formats.yaml_events import parse

    node, source = document.trail(path)[-1], document.source
    if not source.text.startswith("|", node.start):
        return []
    extent = source.text.index("\n", node.start) + 1, node.end
    try:
        roots = parse(source, *extent, RENDERED)
    except ReadError:
        return []
    return [Document(source, root.value, RENDERED, extent) for root in roots[:1]]


def _may_write(scalar: Writer, path: Path, value: Json) -> bool:
    keys, written = _keys(scalar.path), scalar.value
    if same(written, value):
        is_identity = scalar.path in (("kind",), ("apiVersion",), ("metadata", "name"))
        return not is_identity and (
            keys[-1:] == _keys(path)[-1:]
            or not set(keys).isdisjoint(_INDIRECT)
            or keys[-1] in _PARTS
        )
    if type(written) is not str or type(value) is not str:
        return False
    if keys[-1] == "literals":
        return written.startswith(f"{path[-1]}=")
    if keys[-1] == "name" and keys[0].endswith("Generator"):
        return path == ("metadata", "name") and written in value
    is_image = keys[-1] in _IMAGE_PARTS
    return keys[-1] in _PARTS and written in value and is_image == (path[-1] == "image")


def _keys(path: Path) -> list[str]:
    return [step for step in path if type(step) is str]


def shared_keys(left: Path, right: Path) -> int:
    """How many steps two paths end in alike. Any index is like another."""
    count = 0
    for one, other in zip(reversed(left), reversed(right), strict=False):
        if one != other and not (type(one) is type(other) is int):
            break
        count += 1
    return count
