"""The model as Terraform block schemas with our keywords, and from those as JSON Schema."""

from collections.abc import Iterable

from changelint.model.values import Json, Unknown
from changelint.platforms.provider.model import (
    COLLECTIONS,
    PROTOCOL,
    SDK,
    Member,
    Node,
    Provider,
    fields_of,
    walk,
)
from changelint.platforms.terraform.probe.blocks import COUNT_CHANGES, block_schema
from changelint.schemas.exports import Export

REPLACED = {"effect": "replaced"}
MAYBE_REPLACED = REPLACED | {
    "depends": "whether the provider replaces the resource for this, which its schema does not show"
}
_NUMBERS = ("int", "int32", "float", "float32", "number")
_FLAGS = {"Computed": "computed", "Sensitive": "sensitive", "WriteOnly": "write_only"}
_BOUNDS = {"MinItems": "min_items", "MaxItems": "max_items"}
_FREE = {"type": "dynamic", "optional": True}


def provider_export(providers: Iterable[Provider], source: str, version: str) -> Export:
    types = {
        member.name: _Resource(member).schema()
        for provider in providers
        for member in provider.members
        if member.kind == "resource" and member.is_named and "Fields" in member.value
    }
    return Export("terraform", source, version, types)


class _Resource:
    def __init__(self, member: Member) -> None:
        self._value = member.value
        self._is_sdk = member.dialect == SDK
        # A dump that marks one field of a resource marks them all.
        self._shows_replacement = member.dialect != PROTOCOL or any(
            "ForceNew" in field for _, field, _ in walk(member.value)
        )
        self._adds_fields = self._is_sdk or member.shim is not None

    def schema(self) -> Json:
        block = self._block(self._value)
        if self._adds_fields:
            identifier = {"type": "string", "optional": True, "computed": True}
            block["attributes"].setdefault("id", identifier)
            timeouts = {"nesting_mode": "single", "block": {"open": True}}
            block["block_types"].setdefault("timeouts", timeouts)
        return block_schema(block)

    def _block(self, node: Node) -> Node:
        block: Node = {"attributes": {}, "block_types": {}, "open": "MoreFields" in node}
        for name, field in fields_of(node).items():
            if type(field) is Unknown:
                block["attributes"][name] = _FREE | {"keywords": {"immutable": MAYBE_REPLACED}}
            elif "Fields" in field and field.get("Nesting") == "block":
                block["block_types"][name] = self._nested_block(field)
            else:
                block["attributes"][name] = self._attribute(field, node is not self._value)
        return block

    def _nested_block(self, field: Node) -> Node:
        keywords = self._keywords(field)
        if not self._shows_replacement:
            keywords.pop("immutable", None)
        elif "immutable" in keywords and self._adds_fields and "MayForceNew" not in field:
            # In the SDK, ForceNew on a block is about the number of blocks.
            keywords["immutable"] = keywords["immutable"] | {"when": COUNT_CHANGES}
        if field["Computed"]:
            keywords["computed"] = "optional" if field["Optional"] else True
        bounds = {key: field.get(name) for name, key in _BOUNDS.items()}
        known = {key: bound for key, bound in bounds.items() if type(bound) is int}
        return _nesting(field) | known | {"block": self._block(field), "keywords": keywords}

    def _attribute(self, field: Node, is_nested: bool) -> Node:
        attribute = {key: field.get(name) is True for name, key in _FLAGS.items()}
        is_required = field["Required"] is True and "DefaultFunc" not in field
        attribute |= {"required": is_required, "optional": bool(field["Optional"])}
        if "Fields" in field:
            shape = {"nested_type": _nesting(field) | self._block(field)}
        else:
            shape = {"type": _type(field)}
        return attribute | shape | {"keywords": self._keywords(field, is_nested)}

    def _keywords(self, field: Node, is_nested: bool = False) -> Node:
        keywords: Node = {}
        if field["Computed"] is True and not field["Optional"]:
            return keywords
        if field.get("ForceNew") is True and "DiffSuppressFunc" not in field:
            keywords["immutable"] = REPLACED
        elif "ForceNew" in field or "MayForceNew" in field or not self._shows_replacement:
            keywords["immutable"] = MAYBE_REPLACED
        if "ForceNew" in field and self._adds_fields and is_nested and "Fields" not in field:
            # The SDK compares a block that appears or vanishes with one of zero values.
            keywords["immutable"] = keywords["immutable"] | {"always": True}
        if type(field.get("Default")) is Unknown or "DefaultFunc" in field:
            keywords["computed"] = "optional"
        elif "Default" in field:
            keywords |= {"default": field["Default"], "computed": None}
        elif self._is_sdk and field["Optional"] and not field["Computed"]:
            keywords["omitEmpty"] = True
        return keywords


def _nesting(field: Node) -> Node:
    return {"nesting_mode": field["Type"] if field["Type"] in COLLECTIONS else "single"}


def _type(node: Json) -> Json:
    kind = node["Type"] if type(node) is dict and "MoreFields" not in node else None
    if kind in ("string", "bool"):
        return kind
    if kind in _NUMBERS:
        return "number"
    members = {name: _type(member) for name, member in fields_of(node).items()}
    if kind in COLLECTIONS:
        return [kind, ["object", members] if members else _type(node.get("Elem"))]
    if kind == "tuple":
        return [kind, list(members.values())]
    return [kind, members] if kind == "object" and members else "dynamic"
