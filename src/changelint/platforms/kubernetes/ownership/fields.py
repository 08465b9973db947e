"""`metadata.managedFields`: for each manager, a tree of the fields that it owns.

A key of that tree is `f:NAME` for a field, `k:{...}` for the list item with those keys, `v:VALUE`
for a member of a set, `i:N` for an index, or `.` for the container itself.
"""

import json
import re
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from changelint.model.paths import Path, Step
from changelint.model.values import CONTAINERS, Json, fingerprint, value_at
from changelint.schemas.shapes import Shape

FieldSet: TypeAlias = dict[str, "FieldSet"]


class Manager(NamedTuple):
    name: str
    operation: str
    subresource: str
    fields: FieldSet

    def is_applier(self, name: str) -> bool:
        """An update, or an apply to a subresource, under the same name is another manager."""
        return (self.name, self.operation, self.subresource) == (name, "Apply", "")


def managers_of(live: Json) -> list[Manager]:
    listed = value_at(live, ("metadata", "managedFields"))
    return [
        Manager(
            str(entry.get("manager", "")),
            str(entry.get("operation", "")),
            str(entry.get("subresource", "")),
            entry["fieldsV1"],
        )
        for entry in (listed if type(listed) is list else ())
        if type(value_at(entry, ("fieldsV1",))) is dict
    ]


def steps_of(fields: FieldSet, value: Json, shape: Shape) -> dict[str, Step]:
    """The child of `value` that each key of `fields` names, where there is one."""
    keys = [key for key, below in fields.items() if type(below) is dict]
    if type(value) is dict:
        return {key: key[2:] for key in keys if key.startswith("f:") and key[2:] in value}
    return dict(_items(keys, value, shape.child(0))) if type(value) is list else {}


def _items(keys: list[str], items: list[Json], shape: Shape) -> Iterator[tuple[str, int]]:
    indexes: dict[tuple[str, ...], dict[Hashable, int]] = {}
    for key in keys:
        if re.fullmatch("i:[0-9]{1,9}", key) and int(key[2:]) < len(items):
            yield key, int(key[2:])
        elif selector := _selector(key):
            names, wanted = selector
            if names not in indexes:
                indexes[names] = {item_key(item, names, shape): i for i, item in enumerate(items)}
            if wanted in indexes[names]:
                yield key, indexes[names][wanted]


@lru_cache(maxsize=4096)
def _selector(key: str) -> tuple[tuple[str, ...], Hashable] | None:
    try:
        wanted = json.loads(key[2:])
    except (ValueError, RecursionError):
        return None
    if key.startswith("k:") and type(wanted) is dict:
        return tuple(wanted), fingerprint(list(wanted.values()))
    return ((), fingerprint(wanted)) if key.startswith("v:") else None


def item_key(item: Json, names: tuple[str, ...], shape: Shape) -> Hashable:
    """What tells an item from the others: its keys with their defaults, or else all of it."""
    if not names or type(item) is not dict:
        return fingerprint(item)
    return fingerprint([item.get(n, shape.child(n).keywords.get("default")) for n in names])


def is_atomic(value: Json, shape: Shape) -> bool | None:
    """Whether an apply replaces `value` as a whole. None for a container without a schema."""
    keywords = shape.keywords
    if "x-kubernetes-list-type" in keywords:
        return bool(keywords["x-kubernetes-list-type"] == "atomic")
    if type(value) not in CONTAINERS:
        return True
    # Overlays give a type some shape even without a schema.
    if "x-kubernetes-namespaced" not in shape.schema.root.keywords:
        return None
    return type(value) is list or keywords.get("x-kubernetes-map-type") == "atomic"


def owners(live: Json, path: Path, shape: Shape, within: Json = None) -> list[Manager]:
    """The managers that own the value at `path`, a part of it, or an atomic value that holds it.

    Indexes count in `within`, which is `live` unless it is given.
    """
    value = live if within is None else within
    return [m for m in managers_of(live) if _owns(m.fields, value, path, shape)]


def _owns(fields: FieldSet, value: Json, path: Path, shape: Shape) -> bool:
    for step in path:
        if not fields:
            return bool(value) and is_atomic(value, shape) is not False
        if type(step) is str:
            below = fields.get(f"f:{step}")
        else:
            named = steps_of(fields, value, shape).items()
            below = next((fields[key] for key, index in named if index == step), None)
        if type(below) is not dict:
            return False
        fields, value, shape = below, value_at(value, (step,)), shape.child(step)
    return True
