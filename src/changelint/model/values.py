"""JSON values, and the unknown that can stand anywhere in one."""

import marshal
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from changelint.model.paths import Path, Step

# Exactly dict, list, str, int, float, bool, None and Unknown: the native libraries take no
# subclasses. Values share parts (YAML aliases, defaults), so nothing changes one in place.
Json: TypeAlias = Any
CONTAINERS = frozenset((dict, list))


@dataclass(frozen=True, slots=True)
class Unknown:
    """A value that the files do not show. Two unknowns with one `origin` are the same value."""

    origin: str
    # Completes "depends on ...".
    reason: str = field(default="", compare=False)
    # Unknown, yet certain to count as a change: the id of a resource that is being replaced.
    fresh: bool = False


def entries(value: Json) -> Iterable[tuple[Step, Json]]:
    """The children of a container with their steps. A scalar has none."""
    if type(value) is dict:
        return value.items()
    return enumerate(value) if type(value) is list else ()


def leaves(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """Every scalar and unknown in `value`, with its path."""
    if type(value) in (dict, list):
        for step, child in entries(value):
            yield from leaves(child, (*path, step))
    else:
        yield path, value


def map_leaves(value: Json, convert: Callable[[Json], Json]) -> Json:
    if type(value) is dict:
        return {key: map_leaves(child, convert) for key, child in value.items()}
    if type(value) is list:
        return [map_leaves(child, convert) for child in value]
    return convert(value)


def first_unknown(value: Json) -> Unknown | None:
    if type(value) is not dict and type(value) is not list:
        return value if type(value) is Unknown else None
    return next((leaf for _, leaf in leaves(value) if type(leaf) is Unknown), None)


def value_at(value: Json, path: Path) -> Json:
    """The value at `path`: None where there is none, and the unknown if the path enters one."""
    for step in path:
        if type(value) is dict:
            value = value.get(step)
        elif type(value) is list and type(step) is int and 0 <= step < len(value):
            value = value[step]
        else:
            return value if type(value) is Unknown else None
    return value


def same(left: Json, right: Json) -> bool:
    """JSON equality: 1 equals 1.0, true does not equal 1, and NaN equals itself."""
    if left is right:
        return True
    # The readers give one NaN object, and containers compare their items by identity first.
    if left != right:
        return False
    if type(left) in (dict, list):
        if (key := exact_key(left)) and key == exact_key(right):
            return True
        return all(same(child, right[step]) for step, child in entries(left))
    return (type(left) is bool) == (type(right) is bool)


def exact_key(value: Json) -> bytes | None:
    """Its `marshal` form: a quick key that only equal values share. None if it holds an unknown."""
    try:
        # Later versions write a value differently according to who else refers to it.
        return marshal.dumps(value, 2)
    except ValueError:
        return None


def fingerprint(value: Json) -> Hashable:
    """Equal for two values exactly when they are the `same`."""
    if type(value) is dict:
        return frozenset((key, fingerprint(child)) for key, child in value.items())
    if type(value) is list:
        return tuple(map(fingerprint, value))
    if type(value) is bool or value != value:
        return str(value).encode()
    scalar: Hashable = value
    return scalar


def without_nulls(value: Json) -> Json:
    if type(value) is dict:
        return {key: without_nulls(child) for key, child in value.items() if child is not None}
    if type(value) is list:
        return list(map(without_nulls, value))
    return value
