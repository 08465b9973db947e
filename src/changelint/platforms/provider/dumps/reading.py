"""What the readers of JSON share: origins, and a clear error for a part of the wrong shape."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from changelint.formats.documents import Document
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.text import Span
from changelint.model.values import Json
from changelint.platforms.provider.model import Node, Origin, Provider

_KEYS = {"HasDefault": "default", "MaxItemsOne": "maxItemsOne", "Overrides": "fields"}
_NOUNS = {
    dict: "an object",
    list: "an array",
    str: "a string",
    int: "an integer",
    bool: "a boolean",
}


class Part(NamedTuple):
    """A JSON object, and where it is."""

    document: Document
    path: Path
    value: dict[str, Json]

    def get(self, key: str, kind: type) -> Json:
        value = self.value.get(key)
        if value is not None and type(value) is not kind:
            raise self.error(key, f"`{key}` must be {_NOUNS[kind]}")
        return value

    def error(self, key: str, message: str) -> ReadError:
        return ReadError(self.document.locate((*self.path, key)), message)

    def part(self, key: str) -> "Part":
        return Part(self.document, (*self.path, key), self.get(key, dict) or {})

    def parts(self) -> Iterator[tuple[str, "Part"]]:
        return ((name, self.part(name)) for name in self.value)

    def items(self, key: str) -> Iterator["Part"]:
        for index, item in enumerate(self.get(key, list) or ()):
            if type(item) is not dict:
                raise self.error(key, f"each item of `{key}` must be an object")
            yield Part(self.document, (*self.path, key, index), item)


class Setting(NamedTuple):
    key: str
    kind: type


class JsonOrigin(Origin):
    __slots__ = ("_part", "_settings")

    def __init__(self, part: Part, settings: Mapping[str, Setting] | None = None) -> None:
        self._part = part
        self._settings = settings or {}

    @property
    def file(self) -> str:
        return self._part.document.source.path

    def _key(self, name: str) -> str:
        return self._settings[name].key if name in self._settings else _KEYS.get(name, name.lower())

    def entry(self) -> Span:
        return self._part.document.locate(self._part.path, key=True)

    def setting(self, name: str) -> Span:
        return self._part.document.locate((*self._part.path, self._key(name)), key=True)

    def order(self, name: str) -> int | None:
        return 0 if self._key(name) in self._part.value else None


def read_settings(
    provider: Provider, part: Part, settings: Mapping[str, Setting], start: Node
) -> Node:
    """`start`, with those of the settings that `part` sets."""
    for name, (key, kind) in settings.items():
        if key in part.value and (value := part.get(key, kind)):
            start[name] = value
    return provider.placed(start, JsonOrigin(part, settings))


FLAGS = {name: Setting(name.lower(), bool) for name in ("Optional", "Required", "Computed")}
