"""An evaluated `tfbridge.ProviderInfo`, read into the model's overrides."""

from collections.abc import Iterator

from changelint.model.values import Json
from changelint.platforms.provider.go.values import Map, Opaque, Place, Struct, Value, pointee
from changelint.platforms.provider.model import FRAMEWORK, SDK, Node
from changelint.platforms.provider.source.reading import Reading

_TEXTS = ("Name", "Type", "NestedType", "TypeName")
_FLAGS = ("Omit", "OmitType", "Removed")
# Pointers, for which false is not the same as unset.
_CHOICES = ("MaxItemsOne", "ForceNew", "Secret", "Stable", "MarkAsOptional", "MarkAsComputedOnly")
_OTHERS = ("Default", "Asset", "Transform", "AltTypes", "SuppressEmptyMapElements")
_EXTRAS = ("ExtraTypes", "ExtraResources", "ExtraFunctions")


def shimmed(shim: Value) -> Iterator[tuple[str | None, Value]]:
    """The providers behind a bridge's `P`, each with the dialect that its shim is for."""
    symbol, arguments = (shim.symbol, shim.arguments or ()) if type(shim) is Opaque else ("", ())
    if symbol.startswith("bridge/pf.Mux") and len(arguments) > 2:
        yield from shimmed(arguments[1])
        yield FRAMEWORK, arguments[2]
    elif symbol.startswith("bridge/pf.ShimProvider") and arguments:
        yield FRAMEWORK, arguments[-1]
    elif symbol.startswith("bridge/tfshim/sdk-v") and arguments:
        yield SDK, arguments[0]
    else:
        yield None, None


class BridgeReading(Reading):
    def read_bridge(self, struct: Struct, entry: Place) -> Node:
        slots = struct.slots
        bridge = self.placed({}, entry, struct)
        config = self.placed({}, struct.places.get("Config", entry))
        bridge["Config"] = self._with_overrides(config, slots.get("Config"), 0)
        for setting in ("Resources", "DataSources"):
            holder: Node = {}
            mappings = self.entries(slots.get(setting), holder, setting)
            bridge[setting] = {name: self._mapping(name, *rest) for name, *rest in mappings}
            if holder:
                bridge[f"More{setting}"] = holder["MoreFields"]
        for setting in _EXTRAS:
            if type(extras := slots.get(setting)) is Map:
                places = (each for each in extras.places.items() if type(each[0]) is str)
                bridge[setting] = {token: self.placed({}, place) for token, place in places}
        bridge["IgnoreMappings"] = self.strings(slots.get("IgnoreMappings")) or []
        bridge["AutoAliases"] = "AutoAliases" in slots
        return bridge

    def _mapping(self, name: str, value: Value, entry: Place) -> Node:
        struct = self.struct(value, entry, f"the overrides of {name}")
        if not isinstance(struct, Struct):
            return self.placed({"MoreOverrides": struct} if struct else {}, entry)
        node = self.placed({}, entry, struct)
        if token := self.text(struct.slots.get("Tok")):
            node["Tok"] = token
        for setting in ("ComputeID", "Aliases"):
            node[setting] = self.presence(struct.slots.get(setting))
        return self._with_overrides(node, struct.slots.get("Fields"), 0)

    def _with_overrides(self, node: Node, fields: Value, depth: int) -> Node:
        holder: Node = {}
        overrides = {
            name: self._override(value, entry, depth)
            for name, value, entry in self.entries(fields, holder, "which fields are overridden")
        }
        if overrides:
            node["Overrides"] = overrides
        if holder:
            node["MoreOverrides"] = holder["MoreFields"]
        return node

    def _override(self, value: Value, entry: Place, depth: int) -> Json:
        struct = self.too_deep(depth, entry) or self.struct(value, entry, "an override")
        if not isinstance(struct, Struct):
            return self.placed({"MoreOverrides": struct} if struct else {}, entry)
        slots = struct.slots
        node = {name: text for name in _TEXTS if (text := self.text(slots.get(name)))}
        node |= {name: flag for name in _FLAGS if (flag := self.flag(slots.get(name)))}
        chosen = (name for name in _CHOICES if pointee(slots.get(name)) is not None)
        node |= {name: self.flag(slots[name]) for name in chosen}
        node |= {name: self.presence(slots[name]) for name in _OTHERS if slots.get(name)}
        if element := slots.get("Elem"):
            node["Elem"] = self._override(element, struct.places.get("Elem", entry), depth + 1)
        self._with_overrides(node, slots.get("Fields"), depth + 1)
        return self.placed(node, entry, struct)
