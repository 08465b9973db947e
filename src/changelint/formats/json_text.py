"""JSON. Positions are found by skipping over values with the decoder, one level at a time."""

import json
import math
import re
from collections.abc import Iterator
from functools import cache, cached_property

from changelint import limits
from changelint.formats.nodes import repeated_key
from changelint.model.paths import Step
from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.model.values import Json

_SEPARATORS = re.compile(r"[\s,:]*")
_ESCAPE = r"(?i)\\(?:\\|ud[89ab]..\\ud[c-f]..|(?P<half>ud[89a-f][0-9a-f]{2}))"
_skip = json.JSONDecoder().raw_decode


class _RepeatedKeyError(Exception):
    pass


def _object(members: list[tuple[str, Json]]) -> dict[str, Json]:
    value = dict(members)
    if len(value) < len(members):
        raise _RepeatedKeyError
    return value


_CONSTANTS = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}


@cache
def _decoder(later_key_wins: bool) -> json.JSONDecoder:
    hook = None if later_key_wins else _object
    return json.JSONDecoder(object_pairs_hook=hook, parse_constant=_CONSTANTS.get)


def load(source: Source, *, later_key_wins: bool = False) -> Json:
    if "\\u" in source.text:
        _refuse_half_characters(source)
    try:
        try:
            value = _decoder(later_key_wins).decode(source.text)
        except _RepeatedKeyError:
            raise next(JsonNode.root(source).repeated_keys()) from None
    except json.JSONDecodeError as error:
        message = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        before, rest = source.text[: error.pos].rstrip(), source.text[error.pos :]
        if rest.startswith(("//", "/*", "#")):
            message = "JSON has no comments; remove this one"
        elif before.endswith(",") and rest.startswith(("}", "]")):
            message = "JSON allows no comma after the last item; remove the one before this"
        raise ReadError(source.span(error.pos), message) from None
    except RecursionError:
        raise _too_deep(source) from None
    except ValueError:
        raise ReadError(source.span(), "a number has more digits than can be read") from None
    if _nests_too_deep(value):
        raise _too_deep(source)
    return value


def _refuse_half_characters(source: Source) -> None:
    for escape in re.finditer(_ESCAPE, source.text):
        if escape["half"]:
            message = "this escape is only half of a character; write the whole one"
            raise ReadError(source.span(*escape.span()), message)


def _nests_too_deep(value: Json) -> bool:
    level = [[value]]
    for _ in range(limits.NESTING + 1):
        level = [
            child.values() if type(child) is dict else child  # type: ignore[misc]
            for children in level
            for child in children
            if type(child) in (dict, list)
        ]
        if not level:
            return False
    return True


def _too_deep(source: Source) -> ReadError:
    return ReadError(source.span(), f"values nest deeper than the limit of {limits.NESTING}")


class JsonNode:
    is_alias = False

    def __init__(self, source: Source, start: int, end: int, key: tuple[int, int] | None) -> None:
        self._source = source
        self.start = start
        self.end = end
        self.key = key

    @classmethod
    def root(cls, source: Source) -> "JsonNode":
        return cls(source, _next_token(source.text, 0), len(source.text.rstrip()), None)

    @cached_property
    def children(self) -> dict[Step, "JsonNode"]:
        return dict(self._members())

    def _members(self) -> Iterator[tuple[Step, "JsonNode"]]:
        text = self._source.text
        if text[self.start] not in "{[":
            return
        position, index = _next_token(text, self.start + 1), 0
        while text[position : position + 1] not in ("}", "]"):
            step, key = index, None
            if text[self.start] == "{":
                step, end = _skip(text, position)
                key, position = (position, end), _next_token(text, end)
            _, end = _skip(text, position)
            yield step, JsonNode(self._source, position, end, key)
            position, index = _next_token(text, end), index + 1

    def repeated_keys(self) -> Iterator[ReadError]:
        seen: dict[Step, JsonNode] = {}
        for step, child in self._members():
            first = seen.setdefault(step, child)
            if first is not child and first.key and child.key:
                yield repeated_key(self._source, str(step), first.key, child.key)
            yield from child.repeated_keys()


def _next_token(text: str, position: int) -> int:
    separators = _SEPARATORS.match(text, position)
    assert separators
    return separators.end()
