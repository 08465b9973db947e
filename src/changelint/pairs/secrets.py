"""Keeping sensitive values out of what is printed."""

import re
from collections.abc import Iterable, Iterator

from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, leaves, map_leaves, value_at

REDACTED = "(sensitive)"
# Shorter secrets are hidden where they stand alone; inside other text they would be mere letters.
_DISTINCTIVE_LENGTH = 6
# `re` compiles this when a run first has something to print.
_SECRET_NAME = (
    r"(?i)(pass(word|wd|phrase)|(api|private|access|secret)[-_]?key|(client|_)secret"
    r"|(^|[-_]|auth|access|api)token)$"
)


def named_as_secrets(value: Json) -> Iterator[Path]:
    """Scalars that their key gives away, or the `name` beside a `value`."""
    for path, leaf in leaves(value):
        key = path[-1] if path else ""
        name = value_at(value, (*path[:-1], "name")) if key == "value" else key
        if type(leaf) in (str, int) and type(name) is str and re.search(_SECRET_NAME, name):
            yield path


class Secrets:
    """Hides by value, so that a copy made by an alias or a variable is hidden too."""

    def __init__(self, values: Iterable[Json]) -> None:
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

    def mask(self, line: str) -> str:
        """The line with each secret starred out and every column where it was."""
        for secret in self._distinctive:
            line = line.replace(secret, "*" * len(secret))
        return line
