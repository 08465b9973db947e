"""The provider info that a bridged provider prints: its Terraform schema and its overrides."""

from changelint.platforms.provider.dumps.reading import FLAGS, Part, Setting, read_settings
from changelint.platforms.provider.model import BRIDGED, NO_FLAGS, PROTOCOL, Member, Node, Provider
from changelint.platforms.provider.overrides import Bridge

_TYPES = dict(enumerate(("invalid", "bool", "int", "float", "string", "list", "map", "set")))
_TYPES[8] = "dynamic"
_FIELD = FLAGS | {
    "ForceNew": Setting("forceNew", bool),
    "Sensitive": Setting("sensitive", bool),
    "MaxItems": Setting("maxItems", int),
    "MinItems": Setting("minItems", int),
}
# The bridge has a slip in the JSON tag of Type, which made this its key.
_OVERRIDE = {"Name": Setting("name", str), "Type": Setting("typeomitempty", str)}
_SECTIONS = {"Resources": ("resource", "resources"), "DataSources": ("data-source", "dataSources")}


def read_schema(root: Part) -> Provider:
    provider = Provider()
    schema = root.part("provider")

    def add(kind: str, name: str, part: Part) -> None:
        node = read_settings(provider, part, {}, {"Fields": _fields(provider, part)})
        provider.members.append(Member(kind, name, PROTOCOL, node, BRIDGED))

    add("provider", "", schema.part("schema"))
    for kind, key in _SECTIONS.values():
        for name, part in schema.part(key).parts():
            add(kind, name, part)
    return provider


def read_bridge(root: Part) -> Provider:
    provider = read_schema(root)
    config = root.part("config")
    info = {"Config": _with_overrides(provider, read_settings(provider, config, {}, {}), config)}
    for setting, (_, key) in _SECTIONS.items():
        info[setting] = {
            name: _with_overrides(
                provider,
                read_settings(provider, part, {"Tok": Setting("tok", str)}, {}),
                part.part("fields"),
            )
            for name, part in root.part(key).parts()
        }
    Bridge(provider, read_settings(provider, root, {}, info)).attach()
    return provider


def _fields(provider: Provider, holder: Part) -> Node:
    return {name: _field(provider, part) for name, part in holder.parts()}


def _field(provider: Provider, part: Part) -> Node:
    kind = _TYPES.get(part.get("type", int) or 0, "invalid")
    node = read_settings(provider, part, _FIELD, {"Type": kind, **NO_FLAGS})
    element = part.part("element")
    if element.value.get("schema"):
        node["Elem"] = _field(provider, element.part("schema"))
        if "Fields" in node["Elem"]:
            node["Elem"]["Members"] = node["Elem"].pop("Fields")
    elif part.value.get("element") is not None:
        # To the bridge a map of resources is one object, though old SDKs let it mean a map.
        node |= {"Type": "object" if kind == "map" else kind, "Nesting": "block"}
        node["Fields"] = _fields(provider, element.part("resource"))
    return node


def _with_overrides(provider: Provider, node: Node, fields: Part) -> Node:
    if fields.value:
        node["Overrides"] = {name: _override(provider, part) for name, part in fields.parts()}
    return node


def _override(provider: Provider, part: Part) -> Node:
    node = read_settings(provider, part, _OVERRIDE, {})
    if (flattened := part.get("maxItemsOne", bool)) is not None:
        node["MaxItemsOne"] = flattened
    if part.value.get("element") is not None:
        node["Elem"] = _override(provider, part.part("element"))
    return _with_overrides(provider, node, part.part("fields"))
