"""The fields over which a server-side apply is refused: another manager's, and changed by it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, first_unknown, same, value_at
from changelint.platforms.kubernetes.ownership.fields import (
    FieldSet,
    Manager,
    is_atomic,
    managers_of,
    steps_of,
)
from changelint.schemas.shapes import Shape

_LAST_APPLIED = ("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration")
_ABSENT = ...


class Conflict(NamedTuple):
    # In the applied value.
    path: Path
    owners: tuple[Manager, ...]
    live: Json
    # Completes "depends on ...".
    doubt: str = ""


def conflicts(applied: Json, live: Json, manager: str, shape: Shape) -> list[Conflict]:
    """What `manager` would meet in applying `applied`. Values compare as they are written."""
    managers = managers_of(live)
    if _has_status_subresource(shape, managers):
        applied = {key: value for key, value in applied.items() if key != "status"}
    # kubectl takes over, unopposed, what is still as its client-side apply left it.
    adopted = _last_applied(live) if manager == "kubectl" else None
    found: dict[Path, Conflict] = {}
    for other in (other for other in managers if not other.is_applier(manager)):
        for conflict in _below(other.fields, applied, live, adopted, shape, ()):
            known = found.setdefault(conflict.path, conflict)
            found[conflict.path] = known._replace(owners=(*known.owners, other))
    return list(found.values())


def _has_status_subresource(shape: Shape, managers: list[Manager]) -> bool:
    used = any(manager.subresource == "status" for manager in managers)
    return used or bool(shape.keywords.get("x-kubernetes-status-subresource"))


def _last_applied(live: Json) -> Json:
    with suppress(TypeError, ValueError, RecursionError):
        return json.loads(value_at(live, _LAST_APPLIED))
    return None


def _below(
    fields: FieldSet, applied: Json, live: Json, adopted: Json, shape: Shape, path: Path
) -> Iterator[Conflict]:
    live_steps, adopted_steps = (steps_of(fields, value, shape) for value in (live, adopted))
    for key, step in steps_of(fields, applied, shape).items():
        ours, child, at = applied[step], shape.child(step), (*path, step)
        theirs = live[live_steps[key]] if key in live_steps else _ABSENT
        before = adopted[adopted_steps[key]] if key in adopted_steps else _ABSENT
        is_member = not fields[key] or "." in fields[key]
        has_parts = bool(fields[key]) or path == ("metadata",)
        doubt = _change(ours, theirs, child, has_parts) if is_member else None
        if doubt is None:
            yield from _below(fields[key], ours, theirs, before, child, at)
        elif before is _ABSENT or not same(before, theirs):
            yield Conflict(at, (), None if theirs is _ABSENT else theirs, doubt)


def _change(ours: Json, theirs: Json, shape: Shape, has_parts: bool) -> str | None:
    """None if the apply leaves this value itself as it is; else what that depends on, if at all."""
    if same(ours, theirs):
        return None
    if theirs is _ABSENT:
        return ""
    # What has parts merges into null as it does into an empty container.
    if theirs is None and type(ours) in (dict, list) and ours:
        theirs = type(ours)()
    is_container = type(theirs) in (dict, list)
    if is_container and type(ours) in (type(theirs), type(None), Unknown):
        atomic = False if has_parts else is_atomic(theirs, shape)
        # Nothing merges into an empty container, so null takes its place.
        if atomic is False and (theirs or ours is not None):
            return None
        if atomic is None and (type(theirs) is dict or not theirs):
            return "whether it is atomic, which its schema would tell"
    unknown = first_unknown(ours)
    return (unknown.reason or "an unknown value") if unknown else ""
