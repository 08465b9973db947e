"""A custom resource as the server holds it once it has read it, and which old value is which."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from changelint.model.paths import Path
from changelint.model.resources import Resource
from changelint.model.values import CONTAINERS, Json, entries, same, value_at, without_nulls
from changelint.platforms.kubernetes.ownership.fields import item_key
from changelint.schemas.shapes import Shape

# Any other value stays as it is written.
_DECODED = CONTAINERS | {type(None)}


@lru_cache(maxsize=1)
def submitted(resource: Resource, shape: Shape) -> Json:
    """Validation and the rules both ask for it, one after the other."""
    return decode(resource.value, shape)


def decode(value: Json, shape: Shape, *, prune: bool = False) -> Json:
    """With its defaults, and without the nulls that are not `nullable` or, to `prune`, the
    fields that are not declared."""
    if type(value) is not dict:
        return value
    rest = {key: held for key, held in value.items() if key != "metadata"}
    return {"metadata": without_nulls(value.get("metadata", {}))} | _decode(rest, shape, prune)


def _decode(value: Json, shape: Shape, prune: bool) -> Json:
    if value is None and not shape.keywords.get("nullable"):
        value = shape.keywords.get("default")
    if not shape.nodes:
        return value
    if type(value) is list:
        item = shape.child(0)
        return [_decode(held, item, prune) for held in value]
    if type(value) is not dict:
        return value
    if prune and any(node.get("additionalProperties") is False for node in shape.nodes):
        value = {key: held for key, held in value.items() if shape.child(key).nodes}
    # What is written comes first, and wins.
    decoded = value | shape.properties_with("default") | value
    if "metadata" not in value:
        decoded.pop("metadata", None)
    for key in [key for key, held in decoded.items() if type(held) in _DECODED]:
        child = shape.child(key)
        decoded[key] = _decode(decoded[key], child, prune)
        if decoded[key] is None and child.nodes and not child.keywords.get("nullable"):
            del decoded[key]
    return decoded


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
