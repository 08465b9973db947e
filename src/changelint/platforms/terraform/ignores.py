"""`ignore_changes`: what a path does to a plan, and the paths that do nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from changelint.model.paths import Path, format_path
from changelint.model.values import Json, Unknown
from changelint.model.wording import did_you_mean
from changelint.platforms.terraform.hcl.references import listed, static_path, unquoted
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Expression,
    Literal,
    Traversal,
    Tuple,
)
from changelint.platforms.terraform.language.values import Map, Set, Value
from changelint.platforms.terraform.shapes import is_map, member

_MISSING = object()


class Step(NamedTuple):
    """Terraform tells `.name` from `["name"]` here, although it does not in an expression."""

    key: str | int
    bracketed: bool


class Flaw(NamedTuple):
    # Otherwise Terraform accepts the path in silence.
    refused: bool
    problem: str
    # The path that was probably meant.
    instead: str = ""
    # It is wrong only for as long as the provider has no attribute of that name.
    is_by_name: bool = False


def ignores_all(attribute: Attribute | None) -> bool:
    return attribute is not None and static_path(unquoted(attribute.expression)) == ("all",)


def steps_of(expression: Expression) -> list[Step] | None:
    path = static_path(expression)
    if path is None or not isinstance(expression, Traversal):
        return None
    written = [expression.root, *expression.steps]
    return [Step(key, isinstance(step, Literal)) for key, step in zip(path, written, strict=True)]


def spell(steps: list[Step]) -> str:
    return "".join(
        f'["{key}"]' if bracketed and type(key) is str else f"[{key}]" if bracketed else f".{key}"
        for key, bracketed in steps
    ).removeprefix(".")


def keep_ignored(attribute: Attribute | None, prior: Value, written: Value, schema: Json) -> Value:
    """What was written, with the prior value put back wherever a change is ignored."""
    if attribute is None:
        return written
    # What no provider would accept is kept, so that it is still reported.
    refused = {k: v for k, v in written.items() if schema and not _is_argument(schema, k)}
    if ignores_all(attribute):
        return prior | refused
    for steps in filter(None, map(steps_of, listed(attribute))):
        written = _restore(steps, prior, written, schema)
    return written | refused


def _is_argument(schema: Json, name: str) -> bool:
    return name in schema.get("properties", {}) and member(schema, name).get("computed") is not True


def _restore(steps: list[Step], prior: Value, written: Value, schema: Json) -> Value:
    if not steps:
        # Terraform goes through a map key by key, which it cannot do with an unknown one.
        is_unknown_map = is_map(schema) and type(written) is Unknown and written.fresh
        return written if is_unknown_map else prior
    (key, bracketed), *rest = steps
    if not rest and bracketed and type(key) is str:
        return _restore_key(key, prior, written)
    before, now = _follow(prior, steps[0]), _follow(written, steps[0])
    if before is _MISSING or now is _MISSING:
        # Both may yet turn out to be objects, so no difference is certain.
        return prior if type(written) is Unknown and not written.fresh else written
    copy = type(written)(written)
    copy[key] = _restore(rest, before, now, member(schema, key))
    if copy[key] is None and type(copy) is dict and written.get(key) is None:
        return written
    return copy


def _restore_key(key: str, prior: Value, written: Value) -> Value:
    if type(written) is Unknown or type(prior) is Unknown:
        return written
    if type(prior if written is None else written) is not Map:
        # On anything but a map, Terraform drops the key and ignores the whole value.
        return prior
    kept = Map({name: value for name, value in (written or {}).items() if name != key})
    if isinstance(prior, dict) and key in prior:
        kept[key] = prior[key]
    return kept if kept or (written is not None and prior is not None) else None


def _follow(value: Value, step: Step) -> Value:
    key, bracketed = step
    if type(value) is dict and not bracketed:
        return value.get(str(key))
    if type(value) is Map and bracketed:
        return value.get(key, _MISSING) if type(key) is str else _MISSING
    if isinstance(value, list) and not isinstance(value, Set) and type(key) is int:
        return value[key] if key < len(value) else _MISSING
    return _MISSING


def flaws(attribute: Attribute, schema: Json, values: list[Value]) -> Iterator[tuple[Path, Flaw]]:
    """`values` are those of the block's instances. A path is an index into the list."""
    if ignores_all(attribute):
        return
    if not isinstance(attribute.expression, Tuple):
        yield (), Flaw(True, "takes the keyword all or a list that is written out")
    for position, item in enumerate(listed(attribute)):
        steps = steps_of(item)
        if steps is None:
            problem = "takes only plain paths, with no wildcard, variable or function"
            yield (position,), Flaw(True, problem)
            continue
        gravest = max(_flaws_by_schema(steps, schema), key=lambda flaw: flaw.refused, default=None)
        if flaw := gravest or _flaw_by_values(steps, values):
            yield (position,), flaw


def _flaws_by_schema(steps: list[Step], schema: Json) -> Iterator[Flaw]:
    for depth, step in enumerate(steps):
        if "type" not in schema:
            return
        if flaw := _flaw_of_step(steps, depth, schema):
            yield flaw
        schema = member(schema, 0 if schema["type"] == "array" else step.key)
        if schema.get("computed") is True:
            yield Flaw(False, f"{spell(steps[: depth + 1])} is set by the provider alone")


def _flaw_of_step(steps: list[Step], depth: int, schema: Json) -> Flaw | None:
    (key, bracketed), before, after = steps[depth], steps[:depth], steps[depth + 1 :]
    holder = spell(before) or "the resource"
    if is_map(schema):
        if not bracketed or type(key) is int:
            meant = spell([*before, Step(str(key), True), *after])
            return Flaw(False, f"{holder} is a map, whose keys need brackets and quotes", meant)
        if key == "*":
            return Flaw(False, '"*" is no wildcard here, but a key of that name', spell(before))
    elif schema["type"] == "object":
        if bracketed:
            meant = spell([*before, *([Step(key, False)] if type(key) is str else []), *after])
            return Flaw(True, f"cannot index {holder}, which is an object", meant)
        if key not in (known := schema.get("properties", [key])):
            suggestion = did_you_mean(str(key), known)
            return Flaw(
                True, f"names {key}, which {holder} does not have{suggestion}", is_by_name=True
            )
    elif schema["type"] != "array":
        return Flaw(True, f"goes into {holder}, which is a {schema['type']}", spell(before))
    elif schema.get("unordered"):
        return Flaw(True, f"goes into {holder}, a set, whose items have no index", spell(before))
    elif bracketed and schema.get("block") and not str(key).isdigit():
        # As a last step it is dropped, and all the blocks are ignored.
        return Flaw(False, f"{holder} is a list, and has no key {key}") if after else None
    elif not str(key).isdigit():
        meant = spell([*before, Step(0, True), *steps[depth:]]) if not bracketed else ""
        return Flaw(True, f"needs an index after {holder}, which is a list", meant)
    return None


def _flaw_by_values(steps: list[Step], values: list[Value]) -> Flaw | None:
    """An index past the end of a list, or a map key that is written in another case."""
    for depth, (key, bracketed) in enumerate(steps):
        holder = spell(steps[:depth])
        if not values:
            return None
        if type(key) is int and all(isinstance(v, list) and 0 < len(v) <= key for v in values):
            return Flaw(False, f"{holder} has no item {key}")
        if bracketed and all(type(value) is Map and key not in value for value in values):
            for name in values[0]:
                if name.lower() == str(key).lower():
                    meant = spell([*steps[:depth], Step(name, True), *steps[depth + 1 :]])
                    return Flaw(False, f"the key is spelled {format_path((name,))}", meant)
        values = [_follow(value, steps[depth]) for value in values]
    return None
