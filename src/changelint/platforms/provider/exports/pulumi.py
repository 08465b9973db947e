"""A Pulumi package's resources as JSON Schema for their inputs."""

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from changelint.model.problems import ReadError
from changelint.model.values import Json
from changelint.platforms.provider.dumps.pulumi import referred_type, types_used
from changelint.platforms.provider.dumps.reading import Part
from changelint.platforms.provider.exports.terraform import MAYBE_REPLACED, REPLACED
from changelint.schemas.exports import Export

_MARKS = ("willReplaceOnChanges", "replaceOnChanges")
_SCALARS = ("string", "integer", "number", "boolean")


class _Resources(Mapping[str, Json]):
    """By token. A schema is made when it is first asked for: a cloud's package has thousands."""

    def __init__(self, root: Part) -> None:
        self._resources, self._types = root.part("resources"), root.part("types")
        self._made: dict[str, Json] = {}

    def __getitem__(self, token: str) -> Json:
        if token not in self._resources.value:
            raise KeyError(token)
        if token not in self._made:
            try:
                self._made[token] = _resource(self._resources.part(token), self._types)
            except ReadError as error:
                raise error.as_problem() from None
        return self._made[token]

    def __iter__(self) -> Iterator[str]:
        return iter(self._resources.value)

    def __len__(self) -> int:
        return len(self._resources.value)


def package_export(root: Part) -> Export:
    return Export("pulumi", root.get("name", str), root.get("version", str) or "", _Resources(root))


def _resource(resource: Part, types: Part) -> Json:
    inputs = dict(resource.part("inputProperties").parts())
    used = {token: types.part(token) for token in sorted(types_used(inputs.values(), types))}
    schema = _object(resource, "inputProperties", "requiredInputs", types)
    nested = (spec for kind in used.values() for _, spec in kind.part("properties").parts())
    # The bridge sees what the SDK replaces but not what the Framework does, so only a resource
    # with at least one mark shows that its other inputs update in place.
    if not any("willReplaceOnChanges" in spec.value for spec in (*inputs.values(), *nested)):
        for each in schema["properties"].values():
            each.setdefault("immutable", MAYBE_REPLACED)
    filled = resource.get("required", list) or ()
    for name, spec in resource.part("properties").parts():
        field = schema["properties"].setdefault(name, {"computed": True})
        if name in filled and name not in schema.get("required", ()) and "default" not in field:
            field.setdefault("computed", "optional")
        if spec.value.get("secret"):
            field["sensitive"] = True
    definitions = {token: _definition(kind, types) for token, kind in used.items()}
    return schema | ({"$defs": definitions} if definitions else {})


def _definition(kind: Part, types: Part) -> Json:
    if "enum" in kind.value:
        return {"enum": [each.value.get("value") for each in kind.items("enum")]}
    return _object(kind, "properties", "required", types)


def _object(part: Part, key: str, demand: str, types: Part) -> Json:
    specs = dict(part.part(key).parts())
    properties = {name: _property(spec, types) for name, spec in specs.items()}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    required = [
        name
        for name in part.get(demand, list) or ()
        if name in specs and specs[name].value.keys().isdisjoint(("default", "defaultInfo"))
    ]
    return schema | ({"required": required} if required else {})


def _property(spec: Part, types: Part) -> Json:
    schema = _value(spec, types)
    if any(map(spec.value.get, _MARKS)):
        schema["immutable"] = REPLACED
    if spec.value.get("secret"):
        schema["sensitive"] = True
    if "default" in spec.value:
        schema["default"] = spec.value["default"]
    return schema


def _value(spec: Part, types: Part) -> Json:
    if (token := referred_type(spec)) and token in types.value:
        return {"$ref": f"#/$defs/{quote(token.replace('~', '~0').replace('/', '~1'), safe=':')}"}
    if choices := [_value(choice, types) for choice in spec.items("oneOf")]:
        return {"anyOf": choices}
    kind = None if "$ref" in spec.value else spec.get("type", str)
    if kind == "array":
        return {"type": kind, "items": _value(spec.part("items"), types)}
    if kind == "object":
        values = _value(spec.part("additionalProperties"), types)
        return {"type": kind, "additionalProperties": values}
    return {"type": kind} if kind in _SCALARS else {}
