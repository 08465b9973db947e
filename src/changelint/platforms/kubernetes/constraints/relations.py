"""Keywords for what JSON Schema cannot say: how values in different places relate.

Each makes, of its argument, a function from a value to the paths in it that are wrong.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from changelint.model.matching import collect
from changelint.model.paths import Path, parse_pattern
from changelint.model.values import Json, value_at
from changelint.plugins.hooks import deferred

Relation = Callable[[Json], list[Path]]
_parse_quantity = deferred("changelint.platforms.kubernetes.quantities:parse_quantity")


def _finder(texts: Iterable[str]) -> Callable[[Json], list[tuple[Path, Json]]]:
    patterns = list(map(parse_pattern, texts))

    def find(value: Json) -> list[tuple[Path, Json]]:
        found: list[tuple[Path, Json]] = []
        for pattern in patterns:
            collect(value, pattern, (), found)
        return found

    return find


def _path(text: str) -> Any:
    return parse_pattern(text)


def _unique(argument: Json) -> Relation:
    """No two of `each` are equal and also agree in the fields beside them that `with` names."""
    each, beside = _finder(argument["each"]), argument.get("with", {}).items()

    def repeats(value: Json) -> list[Path]:
        firsts: dict[object, Path] = {}
        wrong = []
        for path, held in each(value):
            key = held, *[value_at(value, (*path[:-1], name)) or usual for name, usual in beside]
            if firsts.setdefault(key, path) is not path:
                wrong.append(path)
        return wrong

    return repeats


def _among(argument: Json) -> Relation:
    """`each` is one `of` the others."""
    each, others = _finder(argument["each"]), _finder(argument["of"])

    def strays(value: Json) -> list[Path]:
        names = {name for _, name in others(value)}
        return [path for path, name in each(value) if name not in names]

    return strays


def _unique_by(key: str) -> Relation:
    """`unique` for one field of a list's items, which is quick to tell."""
    repeats = _unique({"each": [f"[*].{key}"]})
    return lambda items: (
        [] if len({one.get(key) for one in items}) == len(items) else repeats(items)
    )


def _compare(argument: Json) -> Relation:
    """`each` number or quantity `is` lt, le or eq `to` another, or else to `otherwise`."""
    each, holds = _finder([argument["each"]]), getattr(operator, argument["is"])
    place, otherwise = _path(argument["to"]), argument.get("otherwise")

    def out_of_order(value: Json) -> list[Path]:
        other = value_at(value, place)
        other = otherwise if other is None else other
        return [path for path, held in each(value) if _fails(holds, held, other)]

    return out_of_order


def _compare_maps(argument: Json) -> Relation:
    """`compare` for the entries of two maps, key by key. The pattern `keys` picks among them."""
    left, right, holds = argument["each"], argument["to"], getattr(operator, argument["is"])
    otherwise, keys = argument.get("otherwise"), argument.get("keys")

    def out_of_order(value: Json) -> list[Path]:
        others = value.get(right) or {}
        wrong: list[Path] = []
        for key, held in (value.get(left) or {}).items():
            other = others.get(key, otherwise)
            if _fails(holds, held, other) and (not keys or re.search(keys, key)):
                wrong.append((left, key))
        return wrong

    return out_of_order


def _fails(holds: Callable[[int, int], bool], left: Json, right: Json) -> bool:
    if right is None:
        return False
    if type(left) is type(right) is int:
        return not holds(left, right)
    if left == right:
        return not holds(0, 0)
    first, second = _parse_quantity(left), _parse_quantity(right)
    return bool(first and second and not holds(first.rounded(3).nanos, second.rounded(3).nanos))


def _selects(argument: str) -> Relation:
    """The label selector under `selector` matches the labels at a path."""
    place = _path(argument)

    def unmet(spec: Json) -> list[Path]:
        selector, labels = spec.get("selector") or {}, value_at(spec, place) or {}
        wrong: list[Path] = []
        for key, wanted in (selector.get("matchLabels") or {}).items():
            if labels.get(key) != wanted:
                wrong.append(("selector", "matchLabels", key))
        for index, term in enumerate(selector.get("matchExpressions") or ()):
            is_there = term["key"] in labels
            is_listed = labels.get(term["key"]) in (term.get("values") or ())
            met = {"In": is_listed, "NotIn": not is_listed, "Exists": is_there}
            if not (met | {"DoesNotExist": not is_there}).get(term["operator"], True):
                wrong.append(("selector", "matchExpressions", index))
        return wrong

    return unmet


RELATIONS: Mapping[str, Callable[[Json], Relation]] = {
    "among": _among,
    "compare": _compare,
    "compareMaps": _compare_maps,
    "selects": _selects,
    "unique": _unique,
    "uniqueBy": _unique_by,
}
