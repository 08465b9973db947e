"""Values in the shape of a resource's schema."""

from changelint.model.paths import Step
from changelint.model.values import Json, Unknown
from changelint.platforms.terraform.language.constraints import PRIMITIVES
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import (
    REST,
    EvaluationError,
    List,
    Map,
    Value,
    without_repeats,
)

_FREE: dict[str, Json] = {}
_CONVERSIONS = PRIMITIVES | {"boolean": PRIMITIVES["bool"], "integer": PRIMITIVES["number"]}


def is_map(schema: Json) -> bool:
    return type(schema.get("additionalProperties")) is dict


def member(schema: Json, step: Step) -> Json:
    """The schema of an attribute, a map's value or an item. Empty where the schema ends."""
    if type(step) is int:
        return schema.get("items", _FREE)
    if is_map(schema):
        return schema["additionalProperties"]
    return schema.get("properties", _FREE).get(step, _FREE)


def conform(value: Value, schema: Json) -> Value:
    """Convert as Terraform does. What cannot be converted is left for validation to report."""
    kind = schema.get("type")
    if value is None or type(value) is Unknown or (kind == "string" and type(value) is str):
        return value
    if isinstance(value, dict) and REST in value:
        return derive("object", value)
    if kind == "array" and isinstance(value, list):
        items = List(conform(item, member(schema, 0)) for item in value)
        return without_repeats(items) if schema.get("unordered") else items
    if kind == "object" and isinstance(value, dict):
        if is_map(schema):
            each = schema["additionalProperties"]
            return Map({key: conform(child, each) for key, child in value.items()})
        # Converting to an object type drops the attributes that it does not have.
        known = schema.get("properties", value)
        return {key: conform(value[key], member(schema, key)) for key in value if key in known}
    try:
        return _CONVERSIONS[kind](value) if type(kind) is str and kind in _CONVERSIONS else value
    except EvaluationError:
        return value


def sensitive_attributes(schema: Json) -> frozenset[str]:
    properties = schema.get("properties", {})
    marked = {name for name, each in properties.items() if _holds_secret(each)}
    return frozenset(marked | {n for n, each in properties.items() if each.get("sameAs") in marked})


def _holds_secret(schema: Json) -> bool:
    if schema.get("sensitive") or schema.get("writeOnly"):
        return True
    inner = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
    return any(map(_holds_secret, inner))
