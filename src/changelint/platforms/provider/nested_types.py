"""The tokens of the types that a bridge generates for blocks and objects."""

from collections.abc import Iterator

from changelint.model.values import Json
from changelint.platforms.provider.model import SEQUENCES, Node, fields_of
from changelint.platforms.provider.naming import singular


def type_tokens(member: Node) -> Iterator[str]:
    """Those that are certain, once the member has its `Mapping`."""
    mapping = member.get("Mapping", {})
    if type(token := mapping.get("Tok")) is str:
        module, _, owner = token.rpartition(":")
        parent = module.rpartition("/")[0] or module
        yield from (f"{parent}/{name}:{name}" for name in _names(member, mapping, owner))


def _names(holder: Node, body: Node, prefix: str) -> Iterator[str]:
    for key, field in fields_of(holder).items():
        effect = field.get("Pulumi") if type(field) is dict else None
        if not effect or effect["Omit"] or type(name := effect["Name"]) is not str:
            continue
        element, override = _object_in(field), body.get("Overrides", {}).get(key, {})
        while override and override.get("On") != "body":
            override = override.get("Elem", {})
        if element is None or override.keys() & {"OmitType", "MoreOverrides"}:
            continue
        if field["Type"] in SEQUENCES and not effect["MaxItemsOne"]:
            name = singular(name)
        usual = prefix + name[:1].upper() + name[1:]
        chosen = override.get("NestedType") or override.get("TypeName") or usual
        if type(chosen) is str:
            yield chosen
            yield from _names(element, override, chosen)


def _object_in(field: Json) -> Node | None:
    while type(field) is dict and "Fields" not in field and "Members" not in field:
        field = field.get("Elem")
    return field if type(field) is dict else None
