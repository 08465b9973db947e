"""Keeping sensitive values out of what is printed."""

from collections.abc import Iterable

from changelint.model.values import Json, Unknown, map_leaves

REDACTED = "(sensitive)"
# Shorter secrets are hidden where they stand alone; inside other text they would be mere letters.
_DISTINCTIVE_LENGTH = 6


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
