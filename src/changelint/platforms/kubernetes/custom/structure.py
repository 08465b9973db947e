"""Structural validation: the schema, lists without duplicates, and ratcheting."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from changelint.model.paths import Path, format_path
from changelint.model.resources import Resource, as_tuple
from changelint.model.values import Json, first_unknown, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.kubernetes.custom.conversion import OPEN, is_object_metadata
from changelint.platforms.kubernetes.custom.decoding import Decoded, submitted
from changelint.platforms.kubernetes.custom.ratcheting import RATCHETED, is_ratcheted
from changelint.platforms.kubernetes.ownership.fields import item_key
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Schema, Shape
from changelint.schemas.validation import violations

# These stop a server-side apply before it looks at the old object.
_NEVER_RATCHETED = ("additionalProperties", "type", "duplicate")


def validate(resource: Resource, schema: Schema) -> list[Violation]:
    decoded = submitted(resource, schema.root)
    found = violations(
        schema,
        decoded.value,
        has_unknowns=resource.has_unknowns,
        partial=resource.partial,
        root=resource.type,
    )
    if not (found or decoded.nulls or decoded.huge or decoded.merged_lists):
        return found
    found = [_reviewed(violation, decoded.value, schema.root) for violation in found]
    return [*found, *_beyond_schema(decoded, schema.root)]


def _reviewed(violation: Violation, value: Json, root: Shape) -> Violation:
    if violation.path != ("apiVersion",) or violation.keyword != "enum":
        return _doubted(violation, value, root)
    served = " or ".join(filter(None, root.child("apiVersion").keywords["enum"]))
    advice = f"write {served}" if served else "it serves no version"
    return violation._replace(message=f"its CRD does not serve {value['apiVersion']}; {advice}")


def _doubted(violation: Violation, value: Json, root: Shape) -> Violation:
    """Server-side apply takes any field in an object that declares none, or inside an open one."""
    if violation.keyword != "additionalProperties":
        return violation
    above = [root.at(value, violation.path[:depth]) for depth in range(len(violation.path))]
    is_open = not above[-1].properties or any(shape.keywords.get(OPEN) for shape in above)
    if not is_open or any(map(is_object_metadata, above)):
        return violation
    return violation._replace(doubt="how it is applied: server-side apply drops it silently")


def _beyond_schema(decoded: Decoded, root: Shape) -> Iterator[Violation]:
    """Duplicates, huge numbers and nulls, which are judged as they are written."""

    def is_judged(path: Path) -> bool:
        return not root.child(path[0]).keywords.get("ignore")

    for path, shape, items in decoded.merged_lists:
        if is_judged(path):
            yield from _duplicates(items, shape, path)
    for path, shape in decoded.huge:
        if is_judged(path) and "integer" in as_tuple(shape.keywords.get("type")):
            yield Violation(path, "type", f"{format_path(path)} is too large for an integer")
    for path, shape in decoded.nulls:
        if is_judged(path) and "type" in shape.keywords:
            doubt = "how it is applied: server-side apply refuses it, and other ways drop it"
            message = f"{format_path(path)} is null, which its CRD does not allow; leave it out"
            yield Violation(path, "type", message, doubt=doubt)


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
    stored = pair.live or (pair.old and pair.old.value)
    old = stored and Decoded(stored, root, prune=True).value
    new = submitted(pair.resource, root).value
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
