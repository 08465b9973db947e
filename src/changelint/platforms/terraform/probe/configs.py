"""Configurations and states of one resource type, built the way Terraform builds them.

Every collection here has at most one element, so attribute names alone address a value.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from changelint.model.values import Json, Unknown

Names: TypeAlias = tuple[str, ...]
Schema: TypeAlias = dict[str, Json]

_ZEROS: dict[str, Json] = {"string": "", "number": 0, "boolean": False, "array": [], "object": {}}


@dataclass(frozen=True, eq=False)
class Member:
    """An argument or a nested block that users can write."""

    path: Names
    schema: Schema
    required: bool
    # The provider reports a replacement inside a set at the set, not at the member.
    in_set: bool

    @property
    def is_nested(self) -> bool:
        return body_of(self.schema) is not None


def element_of(schema: Schema) -> Schema | None:
    element = schema.get("items", schema.get("additionalProperties"))
    return element if isinstance(element, dict) else None


def body_of(schema: Schema) -> Schema | None:
    """The object that `schema` describes or collects, if it has named members."""
    body = schema if (element := element_of(schema)) is None else element
    return body if "properties" in body else None


def members_of(schema: Schema, parent: Member | None = None) -> Iterator[Member]:
    body = body_of(schema) or {"properties": {}}
    in_set = parent is not None and (parent.in_set or "unordered" in schema)
    for name, child in body["properties"].items():
        if child.get("computed") is not True and not child.get("ignore"):
            path = (*parent.path, name) if parent else (name,)
            yield Member(path, child, _is_required(body, name), in_set)


def _is_required(body: Schema, name: str) -> bool:
    return name in body.get("required", ()) or "minItems" in body["properties"][name]


def collected(schema: Schema, element: Json) -> Json:
    """The collection of `schema` that holds just `element`; an object holds itself."""
    if element_of(schema) is None:
        return element
    return [element] if "items" in schema else {"key": element}


def _sole(schema: Schema, value: Json) -> Json:
    if element_of(schema) is None or type(value) not in (list, dict):
        return value
    return next(iter(value.values() if type(value) is dict else value), None)


def value_of(schema: Schema, value: Json, path: Names) -> Json:
    for name in path:
        value, body = _sole(schema, value), body_of(schema)
        if type(value) is not dict or body is None:
            return value
        value, schema = value[name], body["properties"][name]
    return value


def completed(
    body: Schema, written: Json, samples: Mapping[Names, Json] | None = None, at: Names = ()
) -> Json:
    """`written` as the protocol wants it: with every member, and `samples` for required ones.

    A nested block is written as the object inside it.
    """
    config = {}
    for name, schema in body["properties"].items():
        path, value = (*at, name), written.get(name)
        inner = body_of(schema)
        if value is None and samples is not None and _is_required(body, name):
            value = samples.get(path) if inner is None else {}
        if value is None:
            is_collection = schema.get("block") and element_of(schema) is not None
            config[name] = _ZEROS[schema["type"]] if is_collection else None
        elif inner is None:
            config[name] = value
        else:
            config[name] = collected(schema, completed(inner, value, samples, path))
    return config


def nested(values: Mapping[Names, Json]) -> Json:
    """Values by path as one object. A null still brings the blocks around it."""
    root: Json = {}
    for path in sorted(values):
        holder = root
        for name in path[:-1]:
            holder[name] = dict(holder.get(name) or {})
            holder = holder[name]
        holder[path[-1]] = values[path]
    return root


def proposed(schema: Schema, prior: Json, config: Json) -> Json:
    """The configuration, with the prior value of each computed attribute that it leaves out."""
    if config is None:
        return prior if "computed" in schema else None
    body = body_of(schema)
    old, new = _sole(schema, prior), _sole(schema, config)
    if body is None or old is None or new is None:
        return config
    members = body["properties"].items()
    return collected(schema, {name: proposed(one, old[name], new[name]) for name, one in members})


def applied(schema: Schema, planned: Json, legacy: bool) -> Json:
    """A state that applying `planned` could leave: zero or null for what was unknown."""
    if type(planned) is Unknown:
        is_object = "properties" in schema
        return _ZEROS.get(schema.get("type", "")) if legacy and not is_object else None
    element = element_of(schema) or {}
    if type(planned) is list:
        return [applied(element, item, legacy) for item in planned]
    if type(planned) is dict:
        members = schema.get("properties", {})
        return {
            name: applied(members.get(name, element), value, legacy)
            for name, value in planned.items()
        }
    return planned
