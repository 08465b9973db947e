"""The part of a value that an expression can see.

A rule on `spec` mostly names a field or two. Without the rest it is quick to hand over, its
result is often remembered already, and an unknown elsewhere does not hide it.
"""

from functools import cache
from typing import TypeAlias

from changelint.expressions.inputs import extract
from changelint.model.paths import Path
from changelint.model.values import Json
from changelint.platforms.kubernetes.custom.expressions import VARIABLES
from changelint.platforms.kubernetes.custom.operands import unescaped

# What is needed of each field: some of its own fields, only whether it is there, or all of it.
Needs: TypeAlias = dict[str, "Needs | None"]


@cache
def needs_of(text: str) -> Needs:
    """For each variable that the expression names."""
    inputs = extract(text, VARIABLES)[1]
    return _of_fields([((one.variable, *one.steps), one.is_presence) for one in inputs])


def _of_fields(reads: list[tuple[Path, bool]]) -> Needs:
    below: dict[str, list[tuple[Path, bool]]] = {}
    for path, is_presence in reads:
        # The name of a field is escaped, and the key of a map is not.
        for key in dict.fromkeys((str(path[0]), unescaped(str(path[0])))):
            below.setdefault(key, []).append((path[1:], is_presence))
    return {key: _of_value(reads) for key, reads in below.items()}


def _of_value(reads: list[tuple[Path, bool]]) -> Needs | None:
    return None if ((), False) in reads else _of_fields([read for read in reads if read[0]])


def narrowed(value: dict[str, Json], needs: Needs) -> dict[str, Json]:
    seen = {}
    for key, below in needs.items():
        if key in value:
            held = value[key]
            if below:
                seen[key] = narrowed(held, below) if type(held) is dict else held
            else:
                seen[key] = held if below is None or held is None else True
    return seen
