"""The output of `terraform providers schema -json`."""

from changelint.model.values import Json
from changelint.platforms.provider.dumps.reading import FLAGS, Part, Setting, read_settings
from changelint.platforms.provider.model import NO_FLAGS, PROTOCOL, Member, Node, Provider

_KINDS = {
    "resource_schemas": "resource",
    "data_source_schemas": "data-source",
    "ephemeral_resource_schemas": "ephemeral-resource",
    "list_resource_schemas": "list-resource",
    "action_schemas": "action",
    "state_store_schemas": "state-store",
}
_BOUNDS = {"MinItems": Setting("min_items", int), "MaxItems": Setting("max_items", int)}
_ATTRIBUTE = FLAGS | {
    "Sensitive": Setting("sensitive", bool),
    "WriteOnly": Setting("write_only", bool),
    "Deprecated": Setting("deprecated", bool),
    "RequiredForImport": Setting("required_for_import", bool),
    "OptionalForImport": Setting("optional_for_import", bool),
}
_MODES = {"single": "object", "group": "object", "list": "list", "set": "set", "map": "map"}


def read_providers(root: Part) -> dict[str, Provider]:
    return {name: _provider(part) for name, part in root.part("provider_schemas").parts()}


def _provider(root: Part) -> Provider:
    provider = Provider()

    def add(kind: str, name: str, part: Part, block: Part) -> None:
        node = read_settings(provider, part, {}, {"Fields": _fields(provider, block)})
        provider.members.append(Member(kind, name, PROTOCOL, node))

    add("provider", "", root.part("provider"), root.part("provider").part("block"))
    for key, kind in _KINDS.items():
        for name, part in root.part(key).parts():
            add(kind, name, part, part.part("block"))
    for name, part in root.part("resource_identity_schemas").parts():
        add("identity", name, part, part)
    for name, part in root.part("functions").parts():
        provider.members.append(Member("function", name, PROTOCOL, _function(provider, part)))
    return provider


def _function(provider: Provider, part: Part) -> Node:
    variadic = [part.part("variadic_parameter")] if part.value.get("variadic_parameter") else []
    parameters = [
        read_settings(provider, each, {"Name": Setting("name", str)}, _type_of(each) | {"Name": ""})
        for each in (*part.items("parameters"), *variadic)
    ]
    returned = _type_of(part, "return_type") if part.value.get("return_type") else None
    names = [parameter["Name"] for parameter in parameters]
    node = {"Parameters": parameters, "Names": names, "Return": returned}
    return read_settings(provider, part, {}, node)


def _fields(provider: Provider, block: Part) -> Node:
    fields = {}
    for name, part in block.part("attributes").parts():
        if nested := part.value.get("nested_type") and part.part("nested_type"):
            node = _nested(provider, nested, nested, "attribute")
            if "type" in part.value:
                node["AlsoTyped"] = True
        else:
            node = _type_of(part)
        fields[name] = read_settings(provider, part, _ATTRIBUTE, node)
    for name, part in block.part("block_types").parts():
        node = read_settings(provider, part, _BOUNDS, _nested(provider, part, part.part("block")))
        node["Required" if node.get("MinItems", 0) > 0 else "Optional"] = True
        if name in fields:
            node["AlsoAttribute"] = True
        fields[name] = node
    return fields


def _nested(provider: Provider, part: Part, inner: Part, nesting: str = "block") -> Node:
    mode = part.get("nesting_mode", str)
    node = {"Type": _MODES.get(mode, "invalid"), **NO_FLAGS, "Nesting": nesting}
    return (
        node | {"Fields": _fields(provider, inner)} | ({"Group": True} if mode == "group" else {})
    )


def _type_of(part: Part, key: str = "type") -> Node:
    try:
        return _type(part.value.get(key))
    except ValueError:
        raise part.error(key, f"`{key}` is not a type in Terraform's JSON notation") from None


def _type(written: Json) -> Node:
    match written:
        case None | "string" | "number" | "bool" | "dynamic":
            return {"Type": written or "invalid", **NO_FLAGS}
        case ["list" | "set" | "map" as kind, element]:
            return {"Type": kind, **NO_FLAGS, "Elem": _type(element)}
        case ["object", dict(members), *_]:
            parts = {name: _type(member) for name, member in members.items()}
            return {"Type": "object", **NO_FLAGS, "Members": parts}
        case ["tuple", list(members)]:
            parts = {str(index): _type(member) for index, member in enumerate(members)}
            return {"Type": "tuple", **NO_FLAGS, "Members": parts}
    raise ValueError
