"""Lays a Pulumi bridge's overrides over a provider, as the bridge's code generator does.

Each override learns what it is `On`, and each field what it becomes in `Pulumi`.
"""

from collections.abc import Iterator
from itertools import chain

from changelint.model.values import Json, Unknown, value_at
from changelint.platforms.provider.model import (
    BRIDGED,
    COLLECTIONS,
    FRAMEWORK,
    PROTOCOL,
    SDK,
    SEQUENCES,
    Member,
    Node,
    Origin,
    Provider,
    fields_of,
    walk,
)
from changelint.platforms.provider.naming import camel_case, plural
from changelint.platforms.provider.nested_types import type_tokens

_SECTIONS = {"resource": "Resources", "data-source": "DataSources"}
_HISTORY = {"resource": "resources", "data-source": "datasources"}
_UNSEEN = Unknown("upstream", "the upstream schema")
_NO_ELEMENT = {"Type": "string"}


class Bridge:
    def __init__(self, provider: Provider, info: Node, metadata: Json = None) -> None:
        self._provider = provider
        self._info = info
        self._metadata = metadata

    def attach(self) -> None:
        """Give each member its `Mapping`, and add a member for the bridge itself."""
        provider, info = self._provider, self._info
        members = {(each.kind, each.name) for each in provider.members}
        summary: Node = {"Missing": {}, "Unmapped": {}}
        for kind, section in _SECTIONS.items():
            for name, mapping in info[section].items():
                if (kind, name) not in members and kind in provider.open_kinds:
                    node = provider.placed({"MoreFields": _UNSEEN}, self._origin(mapping))
                    provider.members.append(Member(kind, name, PROTOCOL, node))
                elif (kind, name) not in members:
                    summary["Missing"][name] = self._like(mapping, {"Kind": kind})
        for member in provider.members:
            section = _SECTIONS.get(member.kind, "")
            if section and member.name not in info[section] and self._must_map(member, section):
                summary["Unmapped"].setdefault(section, []).append(member.name)
            elif section:
                self._attach(member, info[section].get(member.name) or self._like(info, {}))
        self._attach_config()
        summary["Redefined"] = self._redefined()
        if "IgnoreMappings" not in info:
            summary["IgnoredUnseen"] = True
        summary["Unmapped"] = self._like(info, summary["Unmapped"])
        provider.members.append(Member("bridge", "", PROTOCOL, self._like(info, summary)))

    def _origin(self, node: Node) -> Origin:
        return self._provider.origins[id(node)]

    def _like(self, placed: Node, node: Node) -> Node:
        return self._provider.placed(node, self._origin(placed))

    def _must_map(self, member: Member, section: str) -> bool:
        ignored = self._info.get("IgnoreMappings", [])
        is_listed = type(ignored) is list and all(type(name) is str for name in ignored)
        return is_listed and member.name not in ignored and f"More{section}" not in self._info

    def _redefined(self) -> Node:
        """The extra tokens that the bridge also makes itself."""
        info, members = self._info, self._provider.members
        made = {
            "ExtraResources": _tokens(info["Resources"]),
            "ExtraFunctions": _tokens(info["DataSources"]),
            "ExtraTypes": (
                (token, f"a type in {member.name}")
                for member in members
                for token in type_tokens(member.value)
            ),
        }
        return {
            token: self._like(extras[token], {"By": maker})
            for setting, tokens in made.items()
            if (extras := info.get(setting))
            for token, maker in tokens
            if token in extras
        }

    def _attach_config(self) -> None:
        configs = [member for member in self._provider.members if member.kind == "provider"]
        if not configs:
            node = self._like(self._info["Config"], {"MoreFields": _UNSEEN})
            configs = [Member("provider", "", PROTOCOL, node)]
            self._provider.members += configs
        # Muxed providers must agree on their config, and the bridge reads the SDK's.
        self._attach(min(configs, key=lambda each: each.dialect != SDK), self._info["Config"])

    def _attach(self, member: Member, mapping: Node) -> None:
        member.value["Mapping"] = mapping
        path = ("auto-aliasing", _HISTORY.get(member.kind, ""), member.name)
        history = value_at(self._metadata, path)
        shim = _shim_of(member)
        mapping["Shim"] = shim or ""
        layer = _Layer(self._provider, shim, is_validated=member.kind == "resource")
        layer.fields(member.value, mapping, self._origin(mapping), history)
        identifier = fields_of(member.value).get("id")
        is_mapped = (
            member.kind == "resource" and "Tok" in mapping and "MoreOverrides" not in mapping
        )
        if shim == FRAMEWORK and is_mapped and type(identifier) is dict:
            override = mapping.get("Overrides", {}).get("id")
            if "ComputeID" in mapping and (override or not mapping["ComputeID"]):
                facts = _id_facts(identifier, override or {}, "MoreResources" in self._info)
                mapping["Id"] = self._like(override or mapping, facts)


def _tokens(mappings: Node) -> Iterator[tuple[Json, str]]:
    return ((mapping.get("Tok"), name) for name, mapping in mappings.items())


def _id_facts(field: Node, override: Node, is_fixed_up: bool) -> Node:
    """Computing tokens also renames an `id` that does not fit, unless the override did."""
    is_input = field["Optional"] or not field["Computed"]
    is_renamed = "Name" in override
    is_unfixed = is_renamed or not is_fixed_up
    return {
        "Input": is_unfixed and is_input,
        "Renamed": is_renamed,
        "String": not is_unfixed or "string" in (field["Type"], override.get("Type")),
        "Secret": override.get("Secret") is not False and field.get("Sensitive", False),
    }


def _shim_of(member: Member) -> str | None:
    if member.dialect != PROTOCOL or member.shim:
        return member.shim or member.dialect
    fields = (field for _, field, _ in walk(member.value))
    return FRAMEWORK if any(each.get("Nesting") == "attribute" for each in fields) else None


class _Layer:
    """The overrides of one member."""

    def __init__(self, provider: Provider, shim: str | None, is_validated: bool) -> None:
        self._provider = provider
        self._shim = shim
        self._is_validated = is_validated

    def fields(self, holder: Node, body: Node, origin: Origin, history: Json) -> None:
        """Match the `Fields` of an override with the fields of an object."""
        fields, overrides = fields_of(holder), body.get("Overrides", {})
        for name, override in overrides.items():
            if name not in fields:
                self._mark(override, "unknown" if "MoreFields" in holder else "nothing", "field")
        for name, field in fields.items():
            override = overrides.get(name, _unseen(body))
            own = self._provider.origins.get(id(override), origin)
            remembered = value_at(history, ("fields", name))
            token = self._value(field, override, "field", own, remembered)
            if type(field) is dict and "MoreOverrides" not in override:
                is_single = self._is_single(field, override, remembered)
                effect = {"MaxItemsOne": is_single, "Type": token, "Omit": "Omit" in override}
                is_plural = field["Type"] in SEQUENCES and not is_single
                effect["Name"] = override.get("Name") or _name(name, is_plural, fields, overrides)
                field["Pulumi"] = self._provider.placed(effect, own)
        _mark_clashes(fields, overrides)

    def _mark(self, override: Node, target: str, role: str) -> None:
        override |= {"On": target, "Role": role, "Validated": self._is_validated}

    def _is_single(self, field: Node, override: Node, history: Json) -> Json:
        if field["Type"] not in SEQUENCES:
            return False
        # The Framework's shim finds the bound of a block, but not that of an attribute.
        shows_bound = self._shim != FRAMEWORK or field.get("Nesting") == "block"
        bound = field.get("MaxItems") if shows_bound else 0
        choices = (override.get("MaxItemsOne"), value_at(history, ("maxItemsOne",)))
        fallback = bound if type(bound) is Unknown else bound == 1
        return next((choice for choice in choices if choice is not None), fallback)

    def _value(self, field: Json, override: Node, role: str, origin: Origin, history: Json) -> Json:
        """Follow one override down, and return the type token that takes effect, if any."""
        target, element = self._shape(field, override)
        self._mark(override, target, role)
        if target == "unknown":
            return _UNSEEN
        is_flat = self._is_single(field, override, history) is True
        override |= {"Flattened": is_flat, "OnRequired": field.get("Required", False)}
        if field["Type"] in SEQUENCES:
            override["OnSequence"] = True
        token = None if is_flat or target == "object" else override.get("Type")
        inner = override.get("Elem", _unseen(override))
        origin = self._provider.origins.get(id(inner), origin)
        history = value_at(history, ("elem",)) or history
        if target in ("object", "blocks"):
            self._mark(inner, "body", "element")
            self.fields(element, inner, origin, history)
            chosen = filter(None, map(inner.get, ("Type", "NestedType", "TypeName")))
            return token or next(chosen, "")
        if target == "collection":
            inside = self._value(element, inner, "element", origin, history)
            return token or inside
        if target == "untyped":
            inner["Untyped"] = True
            _Layer(self._provider, self._shim, False)._value(
                element, inner, "element", origin, None
            )
        return token or ""

    def _shape(self, field: Json, override: Node) -> tuple[str, Json]:
        """What the bridge takes the field for, and what lies one `Elem` step below it."""
        kind = field["Type"] if type(field) is dict else None
        element = field.get("Elem") if kind else None
        if type(kind) is not str or kind == "tuple" or type(element) is Unknown:
            return "unknown", None
        if "Fields" in field or "Members" in field:
            if kind == "object" or (kind == "map" and "Members" in field):
                return "object", field
            if kind in SEQUENCES and field.get("Nesting") == "block":
                return "blocks", field
            return "collection", field | {"Type": "object"}
        if kind not in COLLECTIONS or element is None:
            if "CustomType" in field and (kind in COLLECTIONS or kind == "object"):
                return "unknown", None
            return ("untyped", _NO_ELEMENT) if kind in COLLECTIONS else ("scalar", None)
        # A dump shows the SDK's computed blocks as attributes. The shim still sees blocks.
        takes_two = self._shim in (FRAMEWORK, BRIDGED) or (
            self._shim is None and "Elem" in override.get("Elem", ())
        )
        if kind in SEQUENCES and element["Type"] == "object" and not takes_two:
            return "blocks", element
        return "collection", element


def _unseen(override: Node) -> Node:
    """Stands for an override below this one that is not written, or could not be read."""
    return {"MoreOverrides": override["MoreOverrides"]} if "MoreOverrides" in override else {}


def _name(name: str, is_plural: bool, siblings: Node, overrides: Node) -> str:
    if is_plural:
        candidate = plural(name)
        renamed = overrides.get(candidate, {}).get("Name", candidate)
        if candidate not in siblings or renamed != candidate:
            return camel_case(candidate)
    return camel_case(name)


def _mark_clashes(fields: Node, overrides: Node) -> None:
    """Where two fields get one name, the one that was renamed is at fault."""

    def named(renamed: bool) -> Iterator[tuple[str, Node]]:
        for name, field in fields.items():
            effect = field.get("Pulumi") if type(field) is dict else None
            if effect and not effect["Omit"] and ("Name" in overrides.get(name, ())) is renamed:
                yield name, effect

    owners: dict[str, str] = {}
    for name, effect in chain(named(False), named(True)):
        if type(effect["Name"]) is str and owners.setdefault(effect["Name"], name) != name:
            effect["Clash"] = owners[effect["Name"]]
