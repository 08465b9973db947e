"""A CRD's CEL, over values as the server presents them: typed by the schema, with escaped names."""

import base64
import json
import marshal
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from changelint.expressions.runtime import CompileError, EvaluationError, Program, Runtime
from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, entries, exact_key, first_unknown
from changelint.platforms.kubernetes.cel.library import PRESENT, functions
from changelint.platforms.kubernetes.custom.conversion import is_merged_list
from changelint.schemas.shapes import Shape

VARIABLES = ("self", "oldSelf")
ESCAPES = {"__": "__underscores__", ".": "__dot__", "-": "__dash__", "/": "__slash__"}

_RUNTIME = Runtime(VARIABLES, functions)
_LITERALS = ("true", "false", "null", "in")
# Since 1.31 these need no escape, so both spellings must find the field.
_ESCAPED_WORD = re.compile(
    r"(?<=[.?])__(as|break|const|continue|else|for|function|if|import|let|loop|package|namespace"
    r"|return|var|void|while)__\b"
)
_STRING = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|//.*"""
# The errors that the server meets too. Any other may be a limit of our runtime.
_SHARED_ERROR = re.compile(
    "Key not found|Index error|by zero|overflow|cannot convert|conversion failed|dereference"
    r"|substring|^the \w+ is not |overloads found.*\((string, int64|int64, string|int64)\)"
)
_DURATION_PART = re.compile(r"([0-9]+)\s*([a-zµ]+)")
_GO_DURATION = re.compile(r"[+-]?(?:0|(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:ns|[uµμ]s|ms|s|m|h))+)")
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


class Failure(NamedTuple):
    """An evaluation error that makes the server refuse the object."""

    reason: str


UNSUPPORTED = Unknown("unsupported")


class Operand(NamedTuple):
    value: Json
    # The runtime takes no times inside a value, so CEL has to build them: a function for each path.
    times: dict[Path, str]
    has_unordered: bool


def operand(value: Json, shape: Shape, *, in_order: bool = False) -> Operand:
    """`in_order` sorts the lists whose order does not count, so that equal ones compare equal."""
    typing = _Typing(in_order)
    typed = typing.typed(value, shape)
    times = dict(_marks(typed, ())) if typing.has_times else {}
    return Operand(_unmarked(typed) if times else typed, times, typing.has_unordered)


class _Time(NamedTuple):
    function: str
    text: str


class _Typing:
    def __init__(self, in_order: bool) -> None:
        self._in_order = in_order
        self.has_times = self.has_unordered = False

    def typed(self, value: Json, shape: Shape) -> Json:
        keywords = shape.keywords
        if type(value) is dict and shape.nodes:
            return self._fields(value, shape)
        if type(value) is list and shape.nodes:
            items = [self.typed(item, shape.child(0)) for item in value]
            if len(items) > 1 and is_merged_list(keywords):
                self.has_unordered = True
                return sorted(items, key=_sort_key) if self._in_order else items
            return items
        if type(value) is str and "format" in keywords:
            return self._formatted(value, keywords["format"])
        if type(value) in (int, float) and "type" in keywords:
            is_number = "number" in keywords["type"]
            return float(value) if is_number else int(value) if value % 1 == 0 else value
        return value

    def _fields(self, value: dict[str, Json], shape: Shape) -> Json:
        typed: dict[str, Json] = {}
        for key, held in value.items():
            is_field = key in shape.properties
            if is_field and held is None:
                # A null field is absent to has(), and yet counts when two objects are compared.
                typed[f"null {key}"] = None
            else:
                name = _escaped(key) if is_field else key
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
def _escaped(name: str) -> str:
    if name in _LITERALS:
        return f"__{name}__"
    return name if name.isalnum() else re.sub("__|[-./]", lambda found: ESCAPES[found[0]], name)


def _go_duration(text: str) -> str:
    """A field may also say `3 days`."""
    if _GO_DURATION.fullmatch(text):
        return text.replace("µ", "u").replace("μ", "u")
    return "".join(
        f"{int(number[:20]) * factor}{unit}"
        for number, word in _DURATION_PART.findall(text.lower())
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


def _built(name: str, value: Json, times: dict[Path, str]) -> str:
    """CEL for the value that `name` reaches, with its times."""
    if not times or () in times:
        return f"{times[()]}({name})" if times else name
    parts = {}
    for step, held in entries(value):
        key = json.dumps(step, ensure_ascii=False)
        below = {path[1:]: function for path, function in times.items() if path[0] == step}
        parts[key] = _built(f"{name}[{key}]", held, below)
    if type(value) is list:
        return f"[{', '.join(parts.values())}]"
    return f"{{{', '.join(f'{key}: {part}' for key, part in parts.items())}}}"


@cache
def words_in(text: str) -> frozenset[str]:
    """The names that an expression uses, outside its strings."""
    return frozenset(re.findall(r"\w+", re.sub(_STRING, "", _ESCAPED_WORD.sub(r"\1", text))))


def is_named(field: str, text: str) -> bool:
    return _escaped(field) in words_in(text) or f"'{field}'" in text or f'"{field}"' in text


@cache
def _for_our_runtime(text: str) -> str:
    """With plain field names, and with real optionals where our functions give maps."""
    closings: list[str] = []

    def rewritten(token: re.Match[str]) -> str:
        if token["opening"]:
            closings.append(")" if token[0] == "(" else f").?{PRESENT}")
        return closings.pop() if token[0] == ")" and closings else token[0]

    tokens = rf"{_STRING}|(?P<opening>(?:\.validate|\bformat\.named)?\()|\)"
    return re.sub(tokens, rewritten, _ESCAPED_WORD.sub(r"\1", text))


def evaluate(text: str, new: Operand, old: Operand, *, is_optional: bool = False) -> Json:
    """The value, a `Failure`, or an `Unknown` if we cannot tell."""
    text = _for_our_runtime(text)
    if is_optional:
        wrapped = "optional.none()" if old.value is None else "optional.of(oldSelf)"
        text = f"cel.bind(oldSelf, {wrapped}, {text}\n)"
    for name, given in (("self", new), ("oldSelf", old)):
        if given.times:
            text = f"cel.bind({name}, {_built(name, given.value, given.times)}, {text}\n)"
    if (variables := exact_key({"self": new.value, "oldSelf": old.value})) is None:
        return first_unknown([new.value, old.value])
    return _result(text, variables)


@lru_cache(maxsize=4096)
def _result(text: str, variables: bytes) -> Json:
    try:
        return _program(text).run(marshal.loads(variables))
    except (CompileError, EvaluationError) as error:
        if isinstance(error, EvaluationError) and _SHARED_ERROR.search(str(error)):
            return Failure(str(error))
        return UNSUPPORTED


@lru_cache(maxsize=1024)
def _program(text: str) -> Program:
    return _RUNTIME.compile(text, checked=False)
