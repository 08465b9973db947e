"""The places in a value that a pattern matches."""

from collections import defaultdict
from typing import TypeAlias

from changelint.model.paths import Path, Pattern, Wildcard
from changelint.model.values import CONTAINERS, Json, entries

Found: TypeAlias = list[tuple[Path, Json]]
# To look a member up in its enum takes longer than a step of a walk.
_DEEP, _KEY = Wildcard.DEEP, Wildcard.KEY


def collect(value: Json, pattern: Pattern, path: Path, found: Found) -> None:
    """Add what `pattern` matches in `value`, which is at `path`. A null is no match."""
    for place, step in enumerate(pattern):
        if type(step) is Wildcard:
            path, rest = (*path, *pattern[:place]), pattern[place + 1 :]  # type: ignore[arg-type]
            if step is _DEEP:
                _collect_deep(value, rest, path, found)
            elif type(value) is (dict if step is _KEY else list):
                for key, child in entries(value):
                    collect(child, rest, (*path, key), found)
            return
        if type(value) is dict:
            value = value.get(step)
        elif type(value) is list and type(step) is int and step < len(value):
            value = value[step]
        else:
            return
    if value is not None:
        found.append(((*path, *pattern), value))  # type: ignore[arg-type]


def _collect_deep(value: Json, rest: Pattern, path: Path, found: Found) -> None:
    collect(value, rest, path, found)
    for key, child in entries(value):
        if not rest or type(child) in (dict, list):
            _collect_deep(child, rest, (*path, key), found)


def index_keys(value: Json, path: Path, holders: defaultdict[object, Found]) -> None:
    """Enter each mapping in `value` under all its keys."""
    if type(value) is dict:
        holder = path, value
        for key, child in value.items():
            holders[key].append(holder)
            if type(child) in CONTAINERS:
                index_keys(child, (*path, key), holders)
    elif type(value) is list:
        for index, child in enumerate(value):
            index_keys(child, (*path, index), holders)
