"""From one version of a CustomResourceDefinition to JSON Schema with changelint's keywords."""

from collections.abc import Iterator
from math import inf, isfinite

from changelint.formats.yaml_quick import bundled_data
from changelint.model.values import Json
from changelint.platforms.kubernetes.cel.formats import FORMATS, NAMES
from changelint.platforms.kubernetes.custom.patterns import pattern_keywords, pattern_rule
from changelint.platforms.kubernetes.manifests import CUSTOM, PLATFORM
from changelint.schemas.catalog import bundled_exports
from changelint.schemas.shapes import Shape
from changelint.schemas.structure import walk

RULES = "x-kubernetes-validations"
OPEN = "x-kubernetes-preserve-unknown-fields"
EMPTIED = "how it is applied: server-side apply removes a list that it empties, which no rule sees"

Node = dict[str, Json]

_TYPES = frozenset(("array", "boolean", "integer", "number", "object", "string"))
_MAP_TYPE = "x-kubernetes-map-type"
_STRUCTURE = frozenset(("nullable", OPEN, "x-kubernetes-list-type", _MAP_TYPE))
_SIZES = frozenset(
    ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
)
_BOUNDS = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum", "multipleOf": ""}
_SAME_AS_BEFORE = ("self==oldSelf", "oldSelf==self")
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
    name["name"] = {"allOf": [name.get("name", {}), bundled_data(NAMES)["dns1123Subdomain"]]}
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
    schema = _constraints(written) if validated else _type(written)
    if not _STRUCTURE.isdisjoint(written):
        schema |= {key: written[key] for key in sorted(_STRUCTURE.intersection(written))}
        schema |= _pairing(written)
    if "items" in written:
        schema["items"] = _node(written["items"], validated=validated)
    if "properties" in written:
        fields = written["properties"].items()
        schema["properties"] = {name: _node(field, validated=validated) for name, field in fields}
    if type(others := written.get("additionalProperties")) is dict:
        schema["additionalProperties"] = _node(others, validated=validated)
    elif written.get("type") == "object" and not (others or written.get(OPEN)):
        schema["additionalProperties"] = False
    if written.get(_MAP_TYPE) == "atomic":
        for _, inner in walk(schema):
            inner |= {_MAP_TYPE: "atomic"} if inner.get("type") == "object" else {}
    if written.get("x-kubernetes-embedded-resource"):
        schema = _as_resource(schema)
        for name in ("apiVersion", "kind"):
            schema["properties"][name] = bundled_data(NAMES)[name] | schema["properties"][name]
        schema["required"] = sorted({*schema.get("required", ()), "apiVersion", "kind"})
    return _with_immutability(schema, written) if validated and not is_root else schema


def _stated(node: Json) -> Node:
    if type(node) is not dict:
        return {}
    return {k: v for k, v in node.items() if v is not None} if None in node.values() else node


def _type(written: Node) -> Node:
    nothing = ["null"] if written.get("nullable") else []
    if written.get("x-kubernetes-int-or-string"):
        return {"type": ["integer", "string", *nothing]}
    name = written.get("type")
    return {"type": [name, *nothing] if nothing else name} if name in _TYPES else {}


def _pairing(written: Node) -> Node:
    kind, keys = written.get("x-kubernetes-list-type"), written.get("x-kubernetes-list-map-keys")
    if kind == "map" and keys:
        return {"identity": keys, "unordered": True, "x-kubernetes-list-map-keys": keys}
    return {"unordered": True} if kind == "set" else {}


def _constraints(written: Node) -> Node:
    """With its type. Most nodes have few keywords, so each is looked at and none is looked for."""
    schema = _type(written)
    for keyword, held in written.items():
        match keyword:
            case "type" | "description" | "properties":
                pass
            case "default" | "enum" | "format" | "x-kubernetes-validations":
                if held or keyword == "default":
                    schema[keyword] = held
            case _ if keyword in _SIZES and held >= 0:
                schema[keyword] = held
            case "required" if held:
                schema[keyword] = [name for name in dict.fromkeys(held) if name]
            case "minimum" | "maximum" | "multipleOf":
                schema |= _bounds(written)
            case "allOf" | "anyOf" if held:
                schema[keyword] = list(map(_branch, held))
            case "oneOf" if held:
                branches = list(map(_branch, held))
                schema.setdefault("anyOf" if any(map(_is_lax, branches)) else keyword, branches)
            case "not" if not _is_lax(branch := _branch(held)):
                schema[keyword] = branch
    if checks := "format" in schema and bundled_data(FORMATS).get(
        schema["format"].replace("-", "")
    ):
        schema["allOf"] = [*schema.get("allOf", ()), checks]
    return _with_pattern(schema, written["pattern"]) if written.get("pattern") else schema


def _bounds(written: Node) -> Node:
    """The server cuts the fraction off a bound before it compares a whole number with it."""
    bounds = {
        exclusive if written.get(exclusive) else keyword: bound
        for keyword, exclusive in _BOUNDS.items()
        if isfinite(bound := written.get(keyword, inf)) and (exclusive or bound > 0)
    }
    cut: Node = {keyword: int(bound) for keyword, bound in bounds.items()}
    if cut == bounds:
        return bounds
    if cut.get("multipleOf") == 0:
        cut = {"not": {}, "expects": "a fraction, since the server takes no whole number here"}
    return {"if": {"type": "integer"}, "then": cut, "else": bounds}


def _with_pattern(schema: Node, pattern: str) -> Node:
    if (keywords := pattern_keywords(pattern)) is None:
        return schema | {RULES: [*schema.get(RULES, ()), pattern_rule(pattern)]}
    # `expects` would speak for `not` too.
    if "not" in schema:
        return schema | {"allOf": [*schema.get("allOf", ()), keywords]}
    return schema | keywords


def _branch(given: Json) -> Node:
    """Under `allOf`, `anyOf`, `oneOf` and `not`, a schema constrains fields and declares none."""
    written = _stated(given)
    schema = _constraints(written)
    if "items" in written:
        schema["items"] = _branch(written["items"])
    if "properties" in written:
        schema["properties"] = {name: _branch(one) for name, one in written["properties"].items()}
    return schema


def _is_lax(branch: Node) -> bool:
    """No rule is evaluated in a branch, so one with a pattern left to CEL takes too much."""
    return any(RULES in node for _, node in walk(branch))


def _with_immutability(schema: Node, written: Node) -> Node:
    is_described = written.get("description", "").startswith("Immutable.")
    if not (is_described or RULES in schema):
        return schema
    options = []
    frozen = [rule for rule in schema.get(RULES, ()) if is_same_as_before(rule)]
    if frozen and not any(_cel_compares_otherwise(schema)):
        others = [rule for rule in schema.pop(RULES) if rule not in frozen]
        schema |= {RULES: others} if others else {}
        if is_merged_list(schema):
            options.append({"when": "self == [] && oldSelf != null", "depends": EMPTIED})
        options.append({"when": "self != null && oldSelf != null", "reason": _reason(frozen[0])})
    if is_described:
        options.append(_BY_DESCRIPTION)
    return (
        schema | {"immutable": options if len(options) > 1 else options[0]} if options else schema
    )


def is_object_metadata(shape: Shape) -> bool:
    """Unlike a field of the CRD's own that is called `metadata`."""
    return "managedFields" in shape.properties


def is_merged_list(keywords: Node) -> bool:
    return keywords.get("x-kubernetes-list-type") in ("set", "map")


def is_same_as_before(rule: Json) -> bool:
    text = type(rule) is dict and rule.get("rule")
    return bool(
        text and "".join(text.split()) in _SAME_AS_BEFORE and not rule.get("optionalOldSelf")
    )


def _cel_compares_otherwise(schema: Node) -> Iterator[bool]:
    """CEL tells null from absent, and never sees the fields that a newer CRD has dropped."""
    for path, node in walk(schema):
        keeps_null = node.get("nullable") and (path or "default" in node)
        is_loose = "properties" in node or OPEN in node
        yield bool(is_loose or keeps_null or node.get("format") in _TYPED_FORMATS)


def _reason(rule: Json) -> str:
    message = " ".join((rule.get("message") or "").split()).rstrip(".")
    return f"Its CRD says: {message}." if message else "Its CRD has the rule self == oldSelf."
