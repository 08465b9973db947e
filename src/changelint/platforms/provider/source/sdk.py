"""An evaluated `schema.Provider` of the Terraform Plugin SDK, read into the model."""

from collections.abc import Callable
from itertools import pairwise

from changelint.model.values import Json, Unknown, first_unknown
from changelint.platforms.provider.go.values import (
    Opaque,
    Place,
    Pointer,
    Slice,
    Struct,
    Value,
    pointee,
)
from changelint.platforms.provider.model import NO_FLAGS, PROTOCOL, SDK, SEQUENCES, Member, Node
from changelint.platforms.provider.source.library import CONFIG_MODES, SDK_TYPES, schema_map
from changelint.platforms.provider.source.reading import OPERATIONS, SPELLINGS, Reading, type_name
from changelint.platforms.provider.source.replacement import mark_hooked_replacements

_RESOURCE_HOOKS = (
    *(operation + spelling for operation in OPERATIONS for spelling in SPELLINGS),
    *("CustomizeDiff", "Exists", "MigrateState", "Schema", "SchemaFunc", "Timeouts"),
)
_UPDATE_FLAGS = ("ForceNew", "Computed", "Optional")
_FIELD_SETTINGS: dict[str, Callable[[Reading, Value], Json]] = {
    **dict.fromkeys(
        (
            *("Optional", "Required", "Computed", "ForceNew", "Sensitive", "WriteOnly"),
            *("DiffSuppressOnRefresh", "RequiredForImport", "OptionalForImport"),
        ),
        Reading.flag,
    ),
    **dict.fromkeys(("MaxItems", "MinItems"), Reading.number),
    "InputDefault": Reading.text,
    **dict.fromkeys(
        ("DefaultFunc", "DiffSuppressFunc", "StateFunc", "Set", "ValidateFunc", "ValidateDiagFunc"),
        Reading.presence,
    ),
    **dict.fromkeys(
        ("ConflictsWith", "ExactlyOneOf", "AtLeastOneOf", "RequiredWith", "ComputedWhen"),
        Reading.strings,
    ),
    "Deprecated": lambda reading, text: reading.presence(text or None),
}


def _named(names: tuple[str, ...], number: Json) -> Json:
    if type(number) is Unknown:
        return number
    return names[number] if type(number) is int and 0 <= number < len(names) else "other"


class SdkReading(Reading):
    def read_provider(self, value: Value, entry: Place) -> None:
        struct = self.struct(value, entry, "the whole provider")
        if not isinstance(struct, Struct):
            self._add_unread("provider", "", struct, entry)
            self.provider.open_kinds |= {"resource", "data-source"}
            return
        dialect, slots = _dialect(struct), struct.slots
        config = self._hooks(struct, ("ConfigureFunc", "ConfigureContextFunc"), entry)
        self._add("provider", "", dialect, self._with_fields(config, slots.get("Schema")))
        if meta := slots.get("ProviderMetaSchema"):
            node = self.placed({}, struct.places.get("ProviderMetaSchema", entry))
            self._add("provider-meta", "", dialect, self._with_fields(node, meta))
        for kind, setting in (("resource", "ResourcesMap"), ("data-source", "DataSourcesMap")):
            holder: Node = {}
            for name, resource, place in self.entries(slots.get(setting), holder, setting):
                self.read_resource(kind, name, resource, place)
            if holder:
                self.provider.open_kinds.add(kind)

    def _add(self, kind: str, name: str, dialect: str, value: Node) -> None:
        self.provider.members.append(Member(kind, name, dialect, value))

    def _add_unread(self, kind: str, name: str, value: Unknown | None, entry: Place) -> None:
        node: Node = {"MoreFields": value} if value else {"Nil": True}
        self._add(kind, name, SDK, self.placed(node, entry))

    def _hooks(self, struct: Struct, names: tuple[str, ...], entry: Place) -> Node:
        hooks = {name: self.presence(struct.slots.get(name)) for name in names}
        node = {name: is_set for name, is_set in hooks.items() if is_set}
        certain = [name for name, is_set in hooks.items() if is_set is True]
        certain.sort(key=lambda name: struct.places[name].order)
        return self.placed(node | {"Hooks": certain}, entry, struct)

    def read_resource(self, kind: str, name: str, value: Value, entry: Place) -> None:
        struct = self.struct(value, entry, name)
        if not isinstance(struct, Struct):
            self._add_unread(kind, name, struct, entry)
            return
        slots = struct.slots
        node = self._hooks(struct, _RESOURCE_HOOKS, entry)
        for operation in OPERATIONS:
            found = [node[each] for end in SPELLINGS if (each := operation + end) in node]
            node[f"Has{operation}"] = True in found or next(iter(found), False)
        if self.strings(slots.get("ValidateRawResourceConfigFuncs")):
            node["ValidateRawResourceConfigFuncs"] = True
        if isinstance(importer := self.struct(slots.get("Importer"), entry, name), Struct):
            node["Importer"] = self._hooks(importer, ("State", "StateContext"), importer.place)
        node["SchemaVersion"] = self.number(slots.get("SchemaVersion"))
        if upgraders := slots.get("StateUpgraders"):
            node["StateUpgraders"] = self._upgraders(upgraders, entry)
        self._with_fields(node, schema_map(self.machine, entry, struct))
        node["Updatable"] = _has_updatable_field(node)
        mark_hooked_replacements(node, slots.get("CustomizeDiff"))
        self._add(kind, name, _dialect(struct), node)
        identity = self.struct(slots.get("Identity"), entry, f"the identity of {name}")
        if kind == "resource" and isinstance(identity, Struct):
            node = self.placed({}, struct.places.get("Identity", entry), identity)
            fields = schema_map(self.machine, entry, identity)
            self._add("identity", name, SDK, self._with_fields(node, fields))

    def _upgraders(self, upgraders: Value, entry: Place) -> Json:
        cause = upgraders.unsure if type(upgraders) is Slice else upgraders
        if cause:
            return self.unchecked(
                cause if type(cause) is Opaque else Opaque(entry), "the upgraders"
            )
        structs = [self.struct(item, entry, "a state upgrader") for item in upgraders.items]
        if unknown := next((each for each in structs if not isinstance(each, Struct)), None):
            return unknown
        nodes = [self._upgrader(each) for each in structs if isinstance(each, Struct)]
        for previous, node in pairwise(nodes):
            node["Previous"] = previous["Version"]
        for last in nodes[-1:]:
            last["Last"] = True
        return nodes

    def _upgrader(self, struct: Struct) -> Node:
        kind = struct.slots.get("Type")
        is_object: Json = False
        if type(kind) is Opaque:
            is_object = kind.symbol.endswith((".ImpliedType", "cty.Object", "cty.EmptyObject"))
            if not is_object and (not kind.symbol.startswith("cty.") or "Object" in kind.symbol):
                is_object = self.unknown(kind)
        node = {
            "Version": self.number(struct.slots.get("Version")),
            "Type": is_object,
            "Upgrade": self.presence(struct.slots.get("Upgrade")),
        }
        return self.placed(node, struct.place, struct)

    def _with_fields(self, node: Node, fields: Value, key: str = "Fields", depth: int = 0) -> Node:
        node[key] = {
            name: self._field(value, entry, f"the field {name}", depth)
            for name, value, entry in self.entries(fields, node, "which fields there are")
        }
        return node

    def _field(self, value: Value, entry: Place, what: str, depth: int) -> Json:
        struct = self.struct(value, entry, what)
        if struct is None:
            return self.placed({"Type": "invalid", **NO_FLAGS, "Optional": True}, entry)
        if not isinstance(struct, Struct):
            return struct
        if unknown := self.too_deep(depth, entry):
            return unknown
        slots = struct.slots
        node: Node = {"Type": _named(SDK_TYPES, self.number(slots.get("Type"))), **NO_FLAGS}
        for name, setting in slots.items():
            if (read := _FIELD_SETTINGS.get(name)) and (setting := read(self, setting)):
                node[name] = setting
        if mode := slots.get("ConfigMode"):
            node["ConfigMode"] = _named(CONFIG_MODES, self.number(mode))
        if (default := slots.get("Default")) is not None:
            node["HasDefault"] = self.presence(default)
            node["Default"] = self.scalar(default)
        if (element := slots.get("Elem")) is not None:
            self._element(node, element, struct.places.get("Elem", entry), what, depth + 1)
        return self.placed(node, entry, struct)

    def _element(self, node: Node, element: Value, entry: Place, what: str, depth: int) -> None:
        if type(element) is int:
            node["Elem"] = {"Type": _named(SDK_TYPES, element), **NO_FLAGS, "Bare": True}
        elif type(element) is Struct:
            # Not a pointer, so the SDK takes it for neither a schema nor a resource.
            node["Elem"] = {"Type": "other", **NO_FLAGS}
        elif not type_name(element).endswith(".Resource"):
            node["Elem"] = self._field(element, entry, f"the element of {what}", depth)
            if type(node["Elem"]) is dict and "Fields" in node["Elem"]:
                _as_type(node["Elem"])
        elif type(element) is Pointer and element.target.unsure:
            node["Elem"] = self.unchecked(element.target.unsure, f"the element of {what}")
        else:
            key = "Fields" if node["Type"] in SEQUENCES else "Members"
            slots = pointee(element).slots
            is_built = slots.get("SchemaFunc") is not None
            fields = schema_map(self.machine, entry, element) if is_built else slots.get("Schema")
            self._with_fields(node, fields, key, depth)
            if is_built and fields is not schema_map(self.machine, entry, element):
                # The SDK finds a reference to the field itself by comparing pointers.
                node["Rebuilt"] = True
            node["Nesting"] = "block"
            if key == "Members":
                _as_type(node)


def _has_updatable_field(resource: Node) -> Json:
    doubt = resource.get("MoreFields", False)
    for field in resource["Fields"].values():
        flags = [field] * 3 if type(field) is Unknown else map(field.get, _UPDATE_FLAGS)
        replaces, is_computed, is_optional = flags
        if replaces is True or (is_computed is True and is_optional is False):
            continue
        if not replaces and (is_computed is False or is_optional is True):
            return True
        doubt = first_unknown([replaces, is_computed, is_optional])
    return doubt


def _as_type(node: Node) -> None:
    """The SDK does not validate what lies below a plain element, so neither do the rules."""
    if "Fields" in node:
        node["Members"] = node.pop("Fields")
    for member in node.get("Members", {}).values():
        if type(member) is dict:
            _as_type(member)


def _dialect(struct: Struct) -> str:
    # Version 1 of the SDK accepts much that version 2 rejects.
    return PROTOCOL if type_name(struct).startswith("sdk1.") else SDK
