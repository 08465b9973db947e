"""Structural validation: the schema, lists without duplicates, and ratcheting."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from changelint.model.paths import Path, format_path
from changelint.model.resources import Resource
from changelint.model.values import Json, entries, first_unknown, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.kubernetes.custom.conversion import OPEN, is_merged_list
from changelint.platforms.kubernetes.custom.decoding import decode, is_ratcheted, submitted
from changelint.platforms.kubernetes.ownership.fields import item_key
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Schema, Shape
from changelint.schemas.validation import violations

RATCHETED = "whether the object is new: the server lets a fault stand where the value is unchanged"
# These stop a server-side apply before it looks at the old object.
_NEVER_RATCHETED = ("additionalProperties", "type", "duplicate")


def validate(resource: Resource, schema: Schema) -> list[Violation]:
    value = submitted(resource, schema.root)
    found = violations(
        schema,
        value,
        has_unknowns=resource.has_unknowns,
        partial=resource.partial,
        root=resource.type,
    )
    found = [_doubted(violation, value, schema.root) for violation in found]
    return [*found, *_beyond_schema(resource.value, schema.root, ())]


def _doubted(violation: Violation, value: Json, root: Shape) -> Violation:
    """Server-side apply takes any field in an object that declares none, or inside an open one."""
    if violation.keyword != "additionalProperties" or "metadata" in violation.path[:-1]:
        return violation
    above = [root.at(value, violation.path[:depth]) for depth in range(len(violation.path))]
    if above[-1].properties and not any(shape.keywords.get(OPEN) for shape in above):
        return violation
    return violation._replace(doubt="how it is applied: server-side apply drops it silently")


def _beyond_schema(value: Json, shape: Shape, path: Path) -> Iterator[Violation]:
    """Nulls and duplicates, which are judged as they are written."""
    if type(value) is list and is_merged_list(shape.keywords):
        yield from _duplicates(value, shape, path)
    for step, held in entries(value):
        if held is not None and type(held) not in (dict, list):
            continue
        keywords, at = shape.child(step).keywords, (*path, step)
        if "type" not in keywords or step == "metadata" or (keywords.get("ignore") and not path):
            continue
        if held is not None:
            yield from _beyond_schema(held, shape.child(step), at)
        elif type(step) is str and not (keywords.get("nullable") or "default" in keywords):
            doubt = "how it is applied: server-side apply refuses it, and other ways drop it"
            message = f"{format_path(at)} is null, which its CRD does not allow; leave it out"
            yield Violation(at, "type", message, doubt=doubt)


def _duplicates(items: list[Json], shape: Shape, path: Path) -> Iterator[Violation]:
    keys = tuple(shape.keywords.get("x-kubernetes-list-map-keys", ()))
    firsts: dict[Hashable, int] = {}
    for index, item in enumerate(items):
        first = firsts.setdefault(item_key(item, keys, shape.child(0)), index)
        if first != index and not first_unknown(item):
            repeat, original = (format_path((*path, place)) for place in (index, first))
            likeness = f"has the same {' and '.join(keys)} as" if keys else "repeats"
            yield Violation((*path, index), "duplicate", f"{repeat} {likeness} {original}")


def ratchet(found: Sequence[Violation], pair: Pair) -> Iterable[Violation]:
    """The live object proves that a fault is already stored. The old file only suggests it."""
    root = pair.schema.root
    old = decode(pair.live or (pair.old and pair.old.value), root, prune=True)
    new = submitted(pair.resource, root)
    for violation in found:
        path = violation.path
        if violation.keyword == "required" and _was_default(pair, path, old):
            yield violation._replace(doubt="how it is applied: server-side apply keeps the default")
        elif violation.keyword in _NEVER_RATCHETED or not is_ratcheted(old, new, root, path):
            yield violation
        elif not pair.live:
            yield violation._replace(doubt=RATCHETED)


def _was_default(pair: Pair, path: Path, decoded: Json) -> bool:
    is_written = not pair.old or value_at(pair.old.value, path) is not None
    return not (is_written or pair.live) and value_at(decoded, path) is not None
