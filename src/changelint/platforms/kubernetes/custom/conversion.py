"""From one version of a CustomResourceDefinition to JSON Schema with changelint's keywords."""

import json
import re
from collections.abc import Iterator

from changelint.model.values import Json
from changelint.platforms.kubernetes.cel.formats import NAME_FORMATS, schema_formats
from changelint.platforms.kubernetes.manifests import CUSTOM, PLATFORM
from changelint.schemas.catalog import bundled_exports
from changelint.schemas.shapes import matches_pattern
from changelint.schemas.structure import walk

RULES = "x-kubernetes-validations"
OPEN = "x-kubernetes-preserve-unknown-fields"
EMPTIED = "how it is applied: server-side apply removes a list that it empties, which no rule sees"

Node = dict[str, Json]

_TYPES = ("array", "boolean", "integer", "number", "object", "string")
_STRUCTURE = ("nullable", OPEN, "x-kubernetes-list-type", "x-kubernetes-map-type")
_SIZES = ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
_SAME_AS_BEFORE = re.compile(r"\s*(?:self\s*==\s*oldSelf|oldSelf\s*==\s*self)\s*")
# CEL compares these by what they stand for, not by their text.
_TYPED_FORMATS = ("byte", "date", "date-time", "duration")
_BY_DESCRIPTION = {
    "depends": "the controller: its CRD calls it immutable, but has no rule that enforces it"
}


def convert(spec: Json, version: Json) -> Node:
    """The types in `spec` are trusted to be those that the server asks for."""
    written = (version.get("schema") or {}).get("openAPIV3Schema") or {OPEN: True}
    has_status = (version.get("subresources") or {}).get("status") is not None
    fields = dict(written.get("properties") or {})
    status = fields.pop("status", None) if has_status else None
    schema = _as_resource(_node({**written, "properties": fields}, is_root=True))
    if status:
        # A written status is decoded, and then dropped without validation.
        schema["properties"]["status"] = _node(status, validated=False) | {"ignore": True}
    name = schema["properties"]["metadata"].setdefault("properties", {})
    name["name"] = {"allOf": [name.get("name", {}), NAME_FORMATS["dns1123Subdomain"]]}
    if version.get("served") is False:
        schema["properties"]["apiVersion"] = _only_served(spec)
    return schema | {
        "$defs": _built_in()["$defs"],
        CUSTOM: True,
        "x-kubernetes-namespaced": spec.get("scope") != "Cluster",
        "x-kubernetes-status-subresource": has_status,
    }


def _only_served(spec: Json) -> Node:
    served = (version for version in spec["versions"] if version.get("served") is not False)
    return {"enum": [f"{spec['group']}/{version['name']}" for version in served] or [None]}


def _built_in() -> Json:
    """A kind whose only definitions are those of `metadata`."""
    return bundled_exports(PLATFORM)[-1].types["v1/ConfigMap"]


def _as_resource(schema: Node) -> Node:
    """With the fields that every object has, declared or not."""
    declared = schema.get("properties", {})
    metadata = {"$ref": _built_in()["properties"]["metadata"]["$ref"]}
    if constrained := declared.get("metadata", {}).get("properties"):
        metadata["properties"] = constrained
    implied = {"apiVersion": {"type": "string"}, "kind": {"type": "string"}}
    return schema | {"properties": implied | declared | {"metadata": metadata}}


def _node(given: Json, *, validated: bool = True, is_root: bool = False) -> Node:
    written = _stated(given)
    schema = {key: written[key] for key in _STRUCTURE if key in written}
    schema |= _type(written) | _pairing(written)
    if validated:
        schema |= _constraints(written)
    if "items" in written:
        schema["items"] = _node(written["items"], validated=validated)
    if "properties" in written:
        fields = written["properties"].items()
        schema["properties"] = {name: _node(field, validated=validated) for name, field in fields}
    if type(others := written.get("additionalProperties")) is dict:
        schema["additionalProperties"] = _node(others, validated=validated)
    elif written.get("type") == "object" and not (others or written.get(OPEN)):
        schema["additionalProperties"] = False
    if written.get("x-kubernetes-embedded-resource"):
        schema = _as_resource(schema)
        schema["required"] = sorted({*schema.get("required", ()), "apiVersion", "kind"})
    return _with_immutability(schema, written) if validated and not is_root else schema


def _stated(node: Json) -> Node:
    return {k: v for k, v in node.items() if v is not None} if type(node) is dict else {}


def _type(written: Node) -> Node:
    types = [name for name in _TYPES if name == written.get("type")]
    if written.get("x-kubernetes-int-or-string"):
        types = ["integer", "string"]
    if types and written.get("nullable"):
        types.append("null")
    return {"type": types if len(types) > 1 else types[0]} if types else {}


def _pairing(written: Node) -> Node:
    kind, keys = written.get("x-kubernetes-list-type"), written.get("x-kubernetes-list-map-keys")
    if kind == "map" and keys:
        return {"identity": keys, "unordered": True, "x-kubernetes-list-map-keys": keys}
    return {"unordered": True} if kind == "set" else {}


def _constraints(written: Node) -> Node:
    schema = {key: written[key] for key in _SIZES if written.get(key, -1) >= 0}
    schema |= {key: written[key] for key in ("enum", RULES) if written.get(key)}
    if "default" in written:
        schema["default"] = written["default"]
    if written.get("required"):
        schema["required"] = [name for name in dict.fromkeys(written["required"]) if name]
    if written.get("multipleOf", 0) > 0:
        schema["multipleOf"] = written["multipleOf"]
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if bound in written:
            schema[exclusive if written.get(exclusive) else bound] = written[bound]
    for keyword in ("allOf", "anyOf", "oneOf"):
        if written.get(keyword):
            schema[keyword] = list(map(_branch, written[keyword]))
    if "not" in written:
        schema["not"] = _branch(written["not"])
    if written.get("format"):
        schema["format"] = written["format"]
        if checks := schema_formats().get(written["format"].replace("-", "")):
            schema["allOf"] = [*schema.get("allOf", ()), checks]
    return _with_pattern(schema, written["pattern"]) if written.get("pattern") else schema


def _with_pattern(schema: Node, pattern: str) -> Node:
    try:
        matches_pattern(pattern, "")
    except ValueError:
        # Go takes patterns that JSON Schema does not, and CEL has Go's dialect.
        rule = f"type(self) != string || self.matches({json.dumps(pattern, ensure_ascii=False)})"
        check = {"rule": rule, "message": f"must match the pattern {pattern}"}
        return schema | {RULES: [*schema.get(RULES, ()), check]}
    return schema | {"pattern": pattern}


def _branch(given: Json) -> Node:
    """Under `allOf`, `anyOf`, `oneOf` and `not`, a schema constrains fields and declares none."""
    written = _stated(given)
    schema = _type(written) | _constraints(written)
    if "items" in written:
        schema["items"] = _branch(written["items"])
    if "properties" in written:
        schema["properties"] = {name: _branch(one) for name, one in written["properties"].items()}
    return schema


def _with_immutability(schema: Node, written: Node) -> Node:
    options = []
    frozen = [rule for rule in schema.get(RULES, ()) if is_same_as_before(rule)]
    if frozen and not any(_cel_compares_otherwise(schema)):
        others = [rule for rule in schema.pop(RULES) if rule not in frozen]
        schema |= {RULES: others} if others else {}
        if is_merged_list(schema):
            options.append({"when": "self == [] && oldSelf != null", "depends": EMPTIED})
        options.append({"when": "self != null && oldSelf != null", "reason": _reason(frozen[0])})
    if written.get("description", "").startswith("Immutable."):
        options.append(_BY_DESCRIPTION)
    return (
        schema | {"immutable": options if len(options) > 1 else options[0]} if options else schema
    )


def is_merged_list(keywords: Node) -> bool:
    return keywords.get("x-kubernetes-list-type") in ("set", "map")


def is_same_as_before(rule: Json) -> bool:
    text = type(rule) is dict and rule.get("rule")
    return bool(text and _SAME_AS_BEFORE.fullmatch(text) and not rule.get("optionalOldSelf"))


def _cel_compares_otherwise(schema: Node) -> Iterator[bool]:
    """CEL tells null from absent, and never sees the fields that a newer CRD has dropped."""
    for path, node in walk(schema):
        keeps_null = node.get("nullable") and (path or "default" in node)
        is_loose = "properties" in node or OPEN in node
        yield bool(is_loose or keeps_null or node.get("format") in _TYPED_FORMATS)


def _reason(rule: Json) -> str:
    message = " ".join((rule.get("message") or "").split()).rstrip(".")
    return f"Its CRD says: {message}." if message else "Its CRD has the rule self == oldSelf."
