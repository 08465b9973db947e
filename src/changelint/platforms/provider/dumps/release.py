"""The `provider-schema.json` that azurerm (in camel case) and vkcs (in snake case) release."""

from changelint.model.values import Unknown
from changelint.platforms.provider.dumps.reading import FLAGS, Part, Setting, read_settings
from changelint.platforms.provider.model import (
    NO_FLAGS,
    PROTOCOL,
    SDK,
    SEQUENCES,
    Member,
    Node,
    Provider,
)
from changelint.platforms.provider.naming import camel_case

_SNAKE_CASE = FLAGS | {
    "ForceNew": Setting("force_new", bool),
    "MaxItems": Setting("max_items", int),
    "MinItems": Setting("min_items", int),
}
_CAMEL_CASE = {name: Setting(camel_case(key), kind) for name, (key, kind) in _SNAKE_CASE.items()}
_UNTYPED = Unknown("untyped", "a type that the dump leaves out")


def read_provider(root: Part) -> Provider:
    is_camel = "providerSchema" in root.value
    settings = _CAMEL_CASE if is_camel else _SNAKE_CASE
    schema = root.part("providerSchema" if is_camel else "provider_schema")
    provider = Provider()

    def with_fields(node: Node, part: Part, key: str = "Fields") -> Node:
        node[key] = {name: field(each) for name, each in part.part("schema").parts()}
        return node

    def field(part: Part) -> Node:
        kind = (part.get("type", str) or "").removeprefix("Type").lower() or _UNTYPED
        node = read_settings(provider, part, settings, {"Type": kind, **NO_FLAGS})
        if part.value.get("default") is not None:
            node |= {"HasDefault": True, "Default": part.value["default"]}
        # azurerm writes "Auto" for attribute mode, and nothing for the automatic one.
        if mode := part.get("configMode", str):
            node["ConfigMode"] = "Block" if mode == "Block" else "Attr"
        element = part.part("elem")
        # A Framework block has no flags.
        if not is_camel and (kind is _UNTYPED or "schema" in element.value):
            node["Optional"] |= not (node["Required"] or node["Computed"])
        if "schema" in element.value:
            node["Nesting"] = "block"
            with_fields(node, element, "Fields" if kind in SEQUENCES else "Members")
        elif element.value:
            node["Elem"] = field(element)
        return node

    def add(kind: str, name: str, part: Part) -> None:
        node = with_fields(read_settings(provider, part, {}, {}), part)
        # vkcs mixes in Framework resources, which alone have to declare their `id`.
        is_sdk = is_camel or (kind != "provider" and "id" not in node["Fields"])
        provider.members.append(Member(kind, name, SDK if is_sdk else PROTOCOL, node))

    add("provider", "", schema)
    sections = {
        "resource": "resources",
        "data-source": "dataSources" if is_camel else "data_sources",
    }
    for kind, key in sections.items():
        for name, part in schema.part(key).parts():
            add(kind, name, part)
    return provider
