"""A Pulumi package's `schema.json`, as the surface that its users' programs depend on."""

from collections.abc import Iterable
from urllib.parse import unquote

from changelint.model.values import Json
from changelint.platforms.provider.dumps.reading import JsonOrigin, Part, Setting
from changelint.platforms.provider.model import PULUMI, Member, Node, Provider

_REFERENCE = {"Type": Setting("$ref", str)}


def referred_type(spec: Part) -> str | None:
    """The token of the package's own type that `spec` refers to. Some leave out the slash."""
    package, _, token = (spec.get("$ref", str) or "").partition("types/")
    return unquote(token) if package in ("#", "#/") else None


def _type_name(spec: Part) -> str:
    if reference := spec.get("$ref", str):
        return referred_type(spec) or str(reference).rpartition("/")[2]
    if choices := sorted(map(_type_name, spec.items("oneOf"))):
        return " | ".join(choices)
    kind = spec.get("type", str) or "any"
    if kind == "array":
        return f"array<{_type_name(spec.part('items'))}>"
    if kind == "object":
        values = spec.part("additionalProperties")
        return f"map<{_type_name(values) if values.value else 'string'}>"
    return kind


def types_used(specs: Iterable[Part], types: Part) -> set[str]:
    """The tokens of the types that the properties reach, at any depth."""
    found: set[str] = set()
    pending = list(specs)
    while pending:
        spec = pending.pop()
        if (token := referred_type(spec)) and token not in found and token in types.value:
            found.add(token)
            pending += (each for _, each in types.part(token).part("properties").parts())
        pending += spec.items("oneOf")
        pending += (
            spec.part(key) for key in ("items", "additionalProperties") if key in spec.value
        )
    return found


class _Package:
    def __init__(self, root: Part) -> None:
        self.provider = Provider()
        self._specs: dict[str, list[Part]] = {"Inputs": [], "Outputs": []}
        resources = dict(root.part("resources").parts())
        for token, part in {"provider": root.part("provider"), **resources}.items():
            inputs = self._side("Inputs", part, "inputProperties", "requiredInputs")
            self._add("resource", token, part, inputs | self._side("Outputs", part))
        for token, part in resources.items():
            for alias in part.items("aliases"):
                if (former := alias.get("type", str)) and former not in resources:
                    self._add("alias", former, alias, {"MovedTo": token})
        for token, part in root.part("functions").parts():
            self._add("function", token, part, self._function(part))
        types = root.part("types")
        inputs_use, outputs_use = (types_used(specs, types) for specs in self._specs.values())
        for token, part in types.parts():
            node = {"Properties": self._properties(part, "properties", "required")}
            values = ((str(each.value.get("value")), each) for each in part.items("enum"))
            node["Values"] = {value: self._placed({}, each) for value, each in values}
            uses = {"Input": token in inputs_use, "Output": token in outputs_use}
            self._add("type", token, part, node | uses)

    def _placed(self, node: Node, part: Part) -> Node:
        return self.provider.placed(
            node, JsonOrigin(part, _REFERENCE if "$ref" in part.value else {})
        )

    def _add(self, kind: str, token: str, part: Part, node: Node) -> None:
        self.provider.members.append(Member(kind, token, PULUMI, self._placed(node, part)))

    def _function(self, part: Part) -> Node:
        returned = part.part("returnType" if "returnType" in part.value else "outputs")
        is_object = "properties" in returned.value or not returned.value
        self._specs["Outputs"].append(returned)
        arguments = part.get("multiArgumentInputs", list)
        inputs = self._side("Inputs", part.part("inputs"))
        takes = "one object" if inputs["Inputs"] else "nothing"
        gives = _type_name(returned) if not is_object else "an object"
        signature = f"({', '.join(map(str, arguments)) if arguments else takes}) -> {gives}"
        return inputs | self._side("Outputs", returned) | {"Signature": signature}

    def _side(
        self, side: str, part: Part, key: str = "properties", demand: str = "required"
    ) -> Node:
        self._specs[side] += (spec for _, spec in part.part(key).parts())
        return {side: self._properties(part, key, demand)}

    def _properties(self, part: Part, key: str, demand: str) -> Json:
        required = part.get(demand, list) or ()
        properties = {
            name: self._placed({"Type": _type_name(spec), "Required": name in required}, spec)
            for name, spec in part.part(key).parts()
        }
        return self._placed(properties, part.part(key))


def read_package(root: Part) -> Provider:
    return _Package(root).provider
