"""Terraform's block schemas, as `providers schema -json` prints them, turned into JSON Schema.

An attribute or a nested block may carry `keywords`, which are laid over the schema made for it.
A block that is `open` may have more members than it lists.
"""

from changelint.model.values import Json

# The condition for a block whose number, not its content, forces replacement.
COUNT_CHANGES = "self == null || oldSelf == null || size(self) != size(oldSelf)"

_PRIMITIVES = {"string": "string", "number": "number", "bool": "boolean"}


def block_schema(block: Json) -> dict[str, Json]:
    attributes = block.get("attributes", {})
    properties = {name: _attribute(attribute) for name, attribute in attributes.items()}
    properties |= {name: _block(nested) for name, nested in block.get("block_types", {}).items()}
    required = sorted(name for name, attribute in attributes.items() if attribute.get("required"))
    schema = _object(properties) | ({"required": required} if required else {})
    return schema | ({"additionalProperties": True} if block.get("open") else {})


def _attribute(attribute: Json) -> dict[str, Json]:
    if nested := attribute.get("nested_type"):
        schema = _collection(nested["nesting_mode"], block_schema(nested))
    else:
        schema = _value(attribute["type"])
    if attribute.get("computed"):
        schema["computed"] = "optional" if attribute.get("optional") else True
    if attribute.get("sensitive"):
        schema["sensitive"] = True
    if attribute.get("write_only"):
        schema |= {"writeOnly": True, "ignore": True}
    return _with_keywords(schema, attribute)


def _block(nested: Json) -> dict[str, Json]:
    schema = _collection(nested["nesting_mode"], block_schema(nested["block"])) | {"block": True}
    if nested["nesting_mode"] in ("list", "set"):
        limits = {"minItems": nested.get("min_items"), "maxItems": nested.get("max_items")}
        schema |= {keyword: limit for keyword, limit in limits.items() if limit}
    return _with_keywords(schema, nested)


def _with_keywords(schema: dict[str, Json], member: Json) -> dict[str, Json]:
    """As in an overlay, null removes a keyword."""
    merged = schema | member.get("keywords", {})
    return {keyword: value for keyword, value in merged.items() if value is not None}


def _value(kind: Json) -> dict[str, Json]:
    match kind:
        case ["object", members, *_]:
            return _object({name: _value(member) for name, member in members.items()})
        case ["tuple", members]:
            return {"type": "array", "prefixItems": [_value(member) for member in members]}
        case [collection, element]:
            return _collection(collection, _value(element))
        case "dynamic":
            return {}
    return {"type": _PRIMITIVES[kind]}


def _collection(mode: str, element: dict[str, Json]) -> dict[str, Json]:
    match mode:
        case "list":
            return {"type": "array", "items": element}
        case "set":
            return {"type": "array", "items": element, "unordered": True}
        case "map":
            return {"type": "object", "additionalProperties": element}
    return element


def _object(properties: dict[str, Json]) -> dict[str, Json]:
    ordered = dict(sorted(properties.items()))
    return {"type": "object", "properties": ordered, "additionalProperties": False}
