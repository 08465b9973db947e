"""Keeping sensitive values out of what is printed."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from changelint.model.paths import Path
from changelint.model.values import CONTAINERS, Json, Unknown, entries, map_leaves
from changelint.schemas.shapes import Shape

REDACTED = "(sensitive)"
# Shorter secrets are hidden where they stand alone; inside other text they would be mere letters.
_DISTINCTIVE_LENGTH = 6
# `re` compiles this when a run first has something to print.
_SECRET_NAME = (
    r"(?i)(pass(word|wd|phrase)|(api|private|access|secret)[-_]?key|(client|_)secret"
    r"|(^|[-_]|auth|access|api)token)$"
)
# As a step of a path, or in a mapping that is shown.
_KEY_IN_TEXT = r"""(?<=\.)[\w-]+|(?<=[\[{ ]")(?:[^"\\]|\\.)+(?="[\]:])"""


def named_as_secrets(value: Json, path: Path = ()) -> Iterator[Path]:
    """Scalars that their key gives away, or the `name` beside a `value`."""
    for step, child in entries(value):
        if type(child) in CONTAINERS:
            yield from named_as_secrets(child, (*path, step))
        elif type(child) in (str, int):
            name = value.get("name") if step == "value" else step
            if type(name) is str and _is_secret_name(name):
                yield (*path, step)


@lru_cache(maxsize=4096)
def _is_secret_name(name: str) -> bool:
    return bool(re.search(_SECRET_NAME, name))


def free_keys(value: Json, shape: Shape) -> Iterator[str]:
    """The keys of the maps in a value. Unlike the names of fields, they are data."""
    for step, child in entries(value):
        if type(step) is str and not shape.properties:
            yield step
        if not shape.properties or step in shape.properties:
            yield from free_keys(child, shape.child(step))


def field_names(value: Json, shape: Shape) -> Iterator[str]:
    """Those that the schema declares wherever the value goes. They are no secret."""
    yield from shape.properties
    for step, child in entries(value):
        if type(child) in CONTAINERS:
            yield from field_names(child, shape.child(step))


class Secrets:
    """Hides by value, so that a copy made by an alias or a variable is hidden too."""

    def __init__(self, values: Iterable[Json], keys: Iterable[str] = ()) -> None:
        self._keys = set(keys)
        self._values = {
            value for value in values if type(value) in (str, int, float) and value != ""
        }
        lines = {line.strip() for value in self._values for line in str(value).split("\n")}
        self._distinctive = sorted(
            (line for line in lines if len(line) >= _DISTINCTIVE_LENGTH), key=len, reverse=True
        )

    def __bool__(self) -> bool:
        return bool(self._values)

    def redact(self, value: Json) -> Json:
        return map_leaves(value, self._redact_leaf) if self._values else value

    def _redact_leaf(self, leaf: Json) -> Json:
        if type(leaf) in (bool, Unknown):
            return leaf
        if leaf in self._values:
            return REDACTED
        if type(leaf) is str:
            for secret in self._distinctive:
                leaf = leaf.replace(secret, REDACTED)
        return leaf

    def without_keys(self, value: Json) -> Json:
        """A value, path or text without the keys of sensitive maps. Nothing can index it after."""
        if not self._keys:
            return value
        if type(value) in (list, tuple):
            return type(value)(map(self.without_keys, value))
        if type(value) is dict:
            return {self.without_keys(k): self.without_keys(v) for k, v in value.items()}
        if type(value) is not str or value in self._keys:
            return REDACTED if value in self._keys else value
        return re.sub(_KEY_IN_TEXT, self._without_key, value)

    def _without_key(self, found: re.Match[str]) -> str:
        escaped = (json.dumps(key, ensure_ascii=False)[1:-1] for key in self._keys)
        return REDACTED if found[0] in escaped else found[0]

    def mask(self, line: str) -> str:
        """The line with each secret starred out and every column where it was."""
        for secret in self._distinctive:
            line = line.replace(secret, "*" * len(secret))
        return line
