"""Which old value is which, and the faults that the server lets stand because they are not new."""

from collections.abc import Callable
from typing import Any

from changelint.model.paths import Path
from changelint.model.values import Json, entries, same, value_at
from changelint.platforms.kubernetes.ownership.fields import item_key
from changelint.schemas.shapes import Shape

RATCHETED = "whether the object is new: the server lets a fault stand where the value is unchanged"


def partners(old: Json, new: Json, shape: Shape) -> Callable[[Any], Json]:
    """For each child of `new`, the same child of `old`. Only the items of a map list have one."""
    if type(old) is dict and type(new) is dict:
        return old.get
    keys = tuple(shape.keywords.get("x-kubernetes-list-map-keys", ()))
    if not (keys and type(old) is list and type(new) is list):
        return lambda _: None
    item = shape.child(0)
    by_key = {item_key(held, keys, item): held for held in old}
    return lambda index: by_key.get(item_key(new[index], keys, item))


def is_ratcheted(old: Json, new: Json, shape: Shape, path: Path) -> bool:
    """Whether the server lets a fault at `path` pass in an update, because it is not new."""
    depth = 0
    for step in path:
        partner = partners(old, new, shape)(step) if value_at(new, (step,)) is not None else None
        if partner is None:
            break
        old, new, shape, depth = partner, value_at(new, (step,)), shape.child(step), depth + 1
    # The metadata of the whole object always counts as changed.
    return depth > 0 and path[0] not in ("apiVersion", "kind") and _is_unchanged(old, new, shape)


def _is_unchanged(old: Json, new: Json, shape: Shape) -> bool:
    is_paired = type(new) is dict or "x-kubernetes-list-map-keys" in shape.keywords
    if not is_paired or type(old) is not type(new) or type(new) not in (dict, list):
        return same(old, new)
    partner = partners(old, new, shape)
    return len(old) == len(new) and all(
        shape.child(step).nodes and _is_unchanged(partner(step), held, shape.child(step))
        for step, held in entries(new)
    )
