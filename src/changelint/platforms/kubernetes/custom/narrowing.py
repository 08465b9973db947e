"""The part of a value that an expression can see.

A rule on `spec` mostly names a field or two. Without the rest it is quick to hand over, its
result is often remembered already, and an unknown elsewhere does not hide it.
"""

import re
from enum import Enum, auto
from functools import cache
from typing import TypeAlias

from changelint.expressions.inputs import extract
from changelint.model.paths import Path
from changelint.model.values import Json
from changelint.platforms.kubernetes.custom.expressions import ESCAPES, VARIABLES

_UNESCAPED = {escape: text for text, escape in ESCAPES.items()}


class Need(Enum):
    PRESENCE = auto()
    WHOLE = auto()


# What is needed of a value, or of each of its fields.
Needs: TypeAlias = Need | dict[str, "Needs"]


@cache
def needs_of(text: str) -> dict[str, Needs]:
    """For each variable that the expression names."""
    inputs = extract(text, VARIABLES)[1]
    return _of_fields([((one.variable, *one.steps), one.is_presence) for one in inputs])


def _of_fields(reads: list[tuple[Path, bool]]) -> dict[str, Needs]:
    below: dict[str, list[tuple[Path, bool]]] = {}
    for path, is_presence in reads:
        # The name of a field is escaped, and the key of a map is not.
        for key in dict.fromkeys((str(path[0]), unescaped(str(path[0])))):
            below.setdefault(key, []).append((path[1:], is_presence))
    return {key: _of_value(reads) for key, reads in below.items()}


def _of_value(reads: list[tuple[Path, bool]]) -> Needs:
    if ((), False) in reads:
        return Need.WHOLE
    return _of_fields([read for read in reads if read[0]]) or Need.PRESENCE


def unescaped(name: str) -> str:
    return re.sub("__([a-z]+)__", lambda found: _UNESCAPED.get(found[0], found[1]), name)


def narrowed(value: Json, needs: Needs) -> Json:
    if type(needs) is dict and type(value) is dict:
        return {key: narrowed(value[key], need) for key, need in needs.items() if key in value}
    return True if needs is Need.PRESENCE and value is not None else value
