"""Write a model's JSON Schema with changelint's keywords.

This is a script. It runs in the interpreter that has the model, so it imports nothing of ours.
"""

import json
import os
import sys
from dataclasses import fields as dataclass_fields
from dataclasses import is_dataclass
from datetime import timedelta
from enum import Enum
from functools import reduce
from importlib import import_module
from inspect import isclass, isroutine
from typing import Any, get_args

from pydantic import AliasChoices, AliasPath, BaseModel, RootModel, TypeAdapter
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import PydanticSerializationError, to_jsonable_python

Node = dict[str, Any]

# What pydantic accepts, or takes for the same value, beyond what its own schemas say.
_SPELLINGS: dict[str, Node] = {
    **{kind: {"type": ["string", "number"]} for kind in ("date", "datetime", "time", "timedelta")},
    "decimal": {"canonical": "double(self)"},
}
_STRING_FORMS = {"strip_whitespace": "trim", "to_lower": "lowerAscii", "to_upper": "upperAscii"}
_WITH_PATH = 'self.matches("^(https?|wss?|ftp)://[^/?#]+$") ? self + "/" : self'


class _Withheld(Exception):
    """A default that cannot be written down."""


class Generator(GenerateJsonSchema):
    frozen_classes = True

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> Node:
        return {}

    def default_schema(self, schema: Any) -> Node:
        node = self.generate_inner(schema["schema"])
        try:
            return {**node, "default": _plain(_default(schema))}
        except _Withheld:
            return {**node, "computed": "optional"}

    def generate_inner(self, schema: Any) -> Node:
        node = super().generate_inner(schema)
        kind = schema.get("type")
        if kind in ("set", "frozenset") and "$ref" not in node:
            node = {key: held for key, held in node.items() if key != "uniqueItems"}
            node |= {"unordered": True, "canonical": "self.distinct()"}
        if "$ref" not in node and not schema.get("strict"):
            node = node | _SPELLINGS.get(kind, {})
        if schema.get("strict") and kind in ("bool", "int", "float"):
            node = {**node, "coerced": False}
        return node

    def str_schema(self, schema: Any) -> Node:
        calls = "".join(
            f".{function}()"
            for option, function in _STRING_FORMS.items()
            if schema.get(option, getattr(self._config, f"str_{option}"))
        )
        return super().str_schema(schema) | ({"canonical": f"self{calls}"} if calls else {})

    def dict_schema(self, schema: Any) -> Node:
        node, keys = super().dict_schema(schema), schema.get("keys_schema", {})
        choices = (*keys.get("expected", ()), *(member.value for member in keys.get("members", ())))
        # A file's keys are read as strings.
        if not all(isinstance(choice, str) for choice in choices):
            node.pop("propertyNames", None)
        return node

    def url_schema(self, schema: Any) -> Node:
        return {**super().url_schema(schema), "canonical": _WITH_PATH}

    def function_before_schema(self, schema: Any) -> Node:
        return {**super().function_before_schema(schema), "prepared": True}

    def function_wrap_schema(self, schema: Any) -> Node:
        return {**super().function_wrap_schema(schema), "prepared": True}

    def model_schema(self, schema: Any) -> Node:
        model = schema["cls"]
        node = self._with_fields(super().model_schema(schema), model)
        # Settings take what the file leaves out from the environment.
        if any(base.__name__ == "BaseSettings" for base in model.__mro__):
            node.pop("required", None)
        return node

    def dataclass_schema(self, schema: Any) -> Node:
        return self._with_fields(super().dataclass_schema(schema), schema["cls"])

    def _with_fields(self, node: Node, holder: Any) -> Node:
        config, properties = _config(holder), node.get("properties", {})
        is_frozen = self.frozen_classes and config.get("frozen")
        for name, field in _fields(holder).items():
            accepted = _accepted_names(name, field, config)
            listed = next((n for n, *_ in (*accepted, [name]) if n in properties), None)
            if listed is None:
                continue
            described = properties[listed] = dict(properties[listed])
            if is_frozen or _is_frozen(field):
                described.setdefault("immutable", True)
            if config.get("strict"):
                described.setdefault("coerced", False)
            if config.get("coerce_numbers_to_str") and described.get("type") == "string":
                described |= {"type": ["string", "number"], "canonical": "string(self)"}
            if accepted != [[listed]]:
                _list_under(node, listed, accepted)
        return node


def _fields(holder: Any) -> dict[str, FieldInfo]:
    fields = getattr(holder, "model_fields", None) or getattr(holder, "__pydantic_fields__", {})
    return dict(fields)


def _config(holder: Any) -> Node:
    return dict(getattr(holder, "model_config", None) or getattr(holder, "__pydantic_config__", {}))


def _is_frozen(field: FieldInfo) -> bool:
    """pydantic itself overlooks the marker in `Optional[Annotated[X, Field(frozen=True)]]`."""
    members = get_args(field.annotation)
    marks = (mark for member in members for mark in getattr(member, "__metadata__", ()))
    is_optional = type(None) in members
    return bool(field.frozen or (is_optional and any(getattr(m, "frozen", 0) for m in marks)))


def _accepted_names(name: str, field: FieldInfo, config: Node) -> list[list[Any]]:
    """The paths under which a file may give the field, the usual one first."""
    alias = field.validation_alias or field.alias
    if alias is None or config.get("validate_by_alias") is False:
        return [[name]]
    choices = alias.choices if isinstance(alias, AliasChoices) else [alias]
    paths = [list(one.path) if isinstance(one, AliasPath) else [one] for one in choices]
    if (config.get("populate_by_name") or config.get("validate_by_name")) and [name] not in paths:
        paths.append([name])
    return sorted(paths, key=len)


def _list_under(node: Node, listed: str, accepted: list[list[Any]]) -> None:
    described = node["properties"].pop(listed)
    without_default = {key: held for key, held in described.items() if key != "default"}
    for index, path in enumerate(accepted):
        place = node
        for step in path:
            is_key = isinstance(step, str)
            place = place.setdefault("properties", {}).setdefault(step, {}) if is_key else {}
        place |= without_default if index else described
        if index and len(path) == 1:
            place["aliasOf"] = accepted[0][0]
    if listed in node.get("required", ()):
        node["required"] = [name for name in node["required"] if name != listed]
        names = dict.fromkeys(path[0] for path in accepted)
        node.setdefault("allOf", []).append({"anyOf": [{"required": [name]} for name in names]})


def _default(schema: Any) -> Any:
    if "default" in schema:
        return schema["default"]
    factory = schema.get("default_factory")
    if not _only_builds(factory):
        raise _Withheld
    try:
        return factory()
    except Exception:
        raise _Withheld from None


def _only_builds(factory: Any) -> bool:
    """Whether a default factory makes constants, and does not draw or look up anything."""
    if isclass(factory):
        is_container = factory.__module__ in ("builtins", "collections")
        return is_container or issubclass(factory, (BaseModel, Enum)) or is_dataclass(factory)
    code = getattr(factory, "__code__", None)
    if code is None or code.co_freevars or any(hasattr(c, "co_code") for c in code.co_consts):
        return False
    return all(
        isclass(made := factory.__globals__.get(n)) and _only_builds(made) for n in code.co_names
    )


def _plain(value: Any) -> Any:
    """As a file would spell it. What a model leaves unset has its default in the model's schema."""
    if hasattr(value, "get_secret_value"):
        raise _Withheld
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, RootModel):
        return _plain(value.root)
    if isinstance(value, BaseModel):
        config = _config(type(value))
        return {
            _accepted_names(name, field, config)[0][0]: _plain(getattr(value, name))
            for name, field in _fields(type(value)).items()
            if name in value.model_fields_set
        } | dict(_plain(value.model_extra or {}))
    if is_dataclass(value) and not isclass(value):
        return {one.name: _plain(getattr(value, one.name)) for one in dataclass_fields(value)}
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(child) for key, child in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        items = list(map(_plain, value))
        return items if isinstance(value, (list, tuple)) else sorted(items, key=json.dumps)
    try:
        plain = to_jsonable_python(value)
        json.dumps(plain, allow_nan=False)
    except (PydanticSerializationError, ValueError):
        raise _Withheld from None
    return plain


def schema_of(target: str) -> Node:
    module, _, attributes = target.partition(":")
    model: Any = reduce(getattr, attributes.split("."), import_module(module))
    model = model() if isroutine(model) else model
    model = type(model) if isinstance(model, BaseModel) else model
    if not (isclass(model) or isinstance(model, TypeAdapter) or get_args(model)):
        raise TypeError(f"{attributes} is no model: its type is {type(model).__name__}")
    adapter = model if isinstance(model, TypeAdapter) else TypeAdapter(model)
    return adapter.json_schema(schema_generator=Generator)


if __name__ == "__main__":
    target, frozen, output = sys.argv[1:]
    sys.path.insert(0, os.getcwd())
    Generator.frozen_classes = frozen == "all"
    text = json.dumps(schema_of(target))
    with open(output, "w") as file:
        file.write(text)
