"""Values as the server presents them to a CRD's CEL: typed by the schema, with escaped names."""

import base64
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from changelint.model.paths import Path
from changelint.model.values import Json, entries
from changelint.platforms.kubernetes.custom.conversion import is_merged_list
from changelint.schemas.shapes import Shape

_ESCAPES = {"__": "__underscores__", ".": "__dot__", "-": "__dash__", "/": "__slash__"}
_UNESCAPED = {escape: text for text, escape in _ESCAPES.items()}
_LITERALS = ("true", "false", "null", "in")
_DURATION_PART = r"([0-9]+)\s*([a-zµ]+)"
_GO_DURATION = r"[+-]?(?:0|(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:ns|[uµμ]s|ms|s|m|h))+)"
_UNITS = {
    "ns|nano.*": (1, "ns"),
    "us|µs|micro.*": (1, "us"),
    "ms|milli.*": (1, "ms"),
    "s|sec.*": (1, "s"),
    "m|min.*": (1, "m"),
    "hr?|hour.*": (1, "h"),
    "d|day.*": (24, "h"),
    "wk?|week.*": (168, "h"),
}


class Operand(NamedTuple):
    value: Json
    # The runtime takes no times inside a value, so CEL has to build them: a function for each path.
    times: dict[Path, str]
    has_unordered: bool


NO_OPERAND = Operand(None, {}, False)


def operand(value: Json, shape: Shape, *, in_order: bool = False) -> Operand:
    """`in_order` sorts the lists whose order does not count, so that equal ones compare equal."""
    if value is None:
        return NO_OPERAND
    typing = _Typing(in_order)
    typed = typing.typed(value, shape)
    times = dict(_marks(typed, ())) if typing.has_times else {}
    return Operand(_unmarked(typed) if times else typed, times, typing.has_unordered)


class _Time(NamedTuple):
    function: str
    text: str


class _Typing:
    has_times = has_unordered = False

    def __init__(self, in_order: bool) -> None:
        self._in_order = in_order

    def typed(self, value: Json, shape: Shape) -> Json:
        kind, keywords = type(value), shape.keywords
        if kind is str:
            return self._formatted(value, keywords["format"]) if "format" in keywords else value
        if kind is dict and shape.nodes:
            return self._fields(value, shape)
        if kind is list and shape.nodes:
            item = shape.child(0)
            items = [self.typed(held, item) for held in value]
            if len(items) > 1 and is_merged_list(keywords):
                self.has_unordered = True
                return sorted(items, key=_sort_key) if self._in_order else items
            return items
        if (kind is int or kind is float) and "type" in keywords:
            is_number = "number" in keywords["type"]
            return float(value) if is_number else int(value) if value % 1 == 0 else value
        return value

    def _fields(self, value: dict[str, Json], shape: Shape) -> Json:
        typed: dict[str, Json] = {}
        fields = shape.properties
        for key, held in value.items():
            if held is None and key in fields:
                # A null field is absent to has(), and yet counts when two objects are compared.
                typed[f"null {key}"] = None
            else:
                name = escaped(key) if key in fields else key
                typed[name] = held if type(held) is bool else self.typed(held, shape.child(key))
        return typed

    def _formatted(self, text: str, name: str) -> Json:
        if name == "byte":
            with suppress(ValueError):
                return base64.b64decode(text)
        if name not in ("date", "date-time", "duration"):
            return text
        self.has_times = True
        if name == "duration":
            return _Time("duration", _go_duration(text))
        return _Time("timestamp", f"{text}T00:00:00Z" if name == "date" else text.upper())


def _sort_key(item: Json) -> str:
    return json.dumps(item, sort_keys=True, default=repr)


@cache
def escaped(name: str) -> str:
    if name in _LITERALS:
        return f"__{name}__"
    return name if name.isalnum() else re.sub("__|[-./]", lambda found: _ESCAPES[found[0]], name)


def unescaped(name: str) -> str:
    return re.sub("__([a-z]+)__", lambda found: _UNESCAPED.get(found[0], found[1]), name)


def _go_duration(text: str) -> str:
    """A field may also say `3 days`."""
    if re.fullmatch(_GO_DURATION, text):
        return text.replace("µ", "u").replace("μ", "u")
    return "".join(
        f"{int(number[:20]) * factor}{unit}"
        for number, word in re.findall(_DURATION_PART, text.lower())
        for words, (factor, unit) in _UNITS.items()
        if re.fullmatch(words, word)
    )


def _marks(value: Json, path: Path) -> Iterator[tuple[Path, str]]:
    if type(value) is _Time:
        yield path, value.function
    for step, held in entries(value):
        yield from _marks(held, (*path, step))


def _unmarked(value: Json) -> Json:
    if type(value) is dict:
        return {key: _unmarked(held) for key, held in value.items()}
    if type(value) is list:
        return list(map(_unmarked, value))
    return value.text if type(value) is _Time else value


def built(name: str, value: Json, times: dict[Path, str]) -> str:
    """CEL for the value that `name` reaches, with its times."""
    if not times or () in times:
        return f"{times[()]}({name})" if times else name
    parts = {}
    for step, held in entries(value):
        key = json.dumps(step, ensure_ascii=False)
        below = {path[1:]: function for path, function in times.items() if path[0] == step}
        parts[key] = built(f"{name}[{key}]", held, below)
    if type(value) is list:
        return f"[{', '.join(parts.values())}]"
    return f"{{{', '.join(f'{key}: {part}' for key, part in parts.items())}}}"
