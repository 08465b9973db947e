"""The file that `schema export` writes: a header, then one type to a line."""

import json
import mmap
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from changelint.model.problems import CannotCheck
from changelint.model.values import Json

FORMAT_VERSION = 1
_AS_WRITTEN = rb'(\{"changelint": .*"types": \{)\n(?:"[^"\\\n]*": .*,\n)*+"[^"\\\n]*": .*\}\n\}\}\n'


class Export(NamedTuple):
    platform: str
    source: str
    version: str
    # A self-contained schema for each type.
    types: Mapping[str, Json]

    def text(self) -> str:
        header = {"changelint": FORMAT_VERSION, **self._asdict(), "types": {}}
        lines = (
            f"{json.dumps(name)}: {json.dumps(self.types[name], separators=(',', ':'))}"
            for name in sorted(self.types)
        )
        return json.dumps(header).removesuffix("}}") + "\n" + ",\n".join(lines) + "\n}}\n"


def is_export(value: Json) -> bool:
    return type(value) is dict and "changelint" in value and type(value.get("types")) is dict


def parse_export(value: Json, label: str) -> Export:
    if type(value["changelint"]) is not int:
        raise CannotCheck(f"{label} is damaged: its format has no number. Export it again.")
    if value["changelint"] != FORMAT_VERSION:
        raise CannotCheck(f"{label} was exported by a newer changelint. Upgrade to read it.")
    header = (str(value.get(field, "")) for field in ("platform", "source", "version"))
    return Export(*header, types=value["types"])  # type: ignore[misc,arg-type]


def open_bundled(path: Path) -> Export:
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return _by_lines(json.loads(data.readline() + b"}}"), data, str(path))


def open_as_written(data: bytes, label: str) -> Export | None:
    """None unless `data` is an export that is still laid out as we wrote it."""
    if found := re.fullmatch(_AS_WRITTEN, data):
        with suppress(ValueError):
            return _by_lines(json.loads(found[1] + b"}}"), data, label)
    return None


def _by_lines(header: Json, data: bytes | mmap.mmap, label: str) -> Export:
    """Its types are parsed one by one as they are asked for."""
    return parse_export(header, label)._replace(types=_TypeLines(data, label))


class _TypeLines(Mapping[str, Json]):
    def __init__(self, data: bytes | mmap.mmap, label: str) -> None:
        self._data = data
        self._label = label
        self._parsed: dict[str, Json] = {}

    @cached_property
    def _extents(self) -> dict[str, tuple[int, int]]:
        data, extents = self._data, {}
        start = data.find(b"\n", 0) + 1
        while data[start : start + 1] == b'"':
            name_end, end = data.find(b'":', start), data.find(b"\n", start)
            extents[data[start + 1 : name_end].decode()] = name_end + 2, end
            start = end + 1
        return extents

    def __getitem__(self, name: str) -> Json:
        if name not in self._parsed:
            start, end = self._extents[name]
            try:
                self._parsed[name] = json.loads(self._data[start:end].rstrip(b","))
            except (ValueError, RecursionError):
                raise CannotCheck(f"{self._label} is damaged at {name}. Export it again.") from None
        return self._parsed[name]

    def __contains__(self, name: object) -> bool:
        return name in self._extents

    def __iter__(self) -> Iterator[str]:
        return iter(self._extents)

    def __len__(self) -> int:
        return len(self._extents)
