"""The Plugin Framework's attributes, blocks and types, read into the model."""

import re

from changelint.model.values import Json, Unknown
from changelint.platforms.provider.go.types import StructOf, underlying
from changelint.platforms.provider.go.values import Opaque, Place, Slice, Struct, Value, pointee
from changelint.platforms.provider.model import COLLECTIONS, NO_FLAGS, Node, signature
from changelint.platforms.provider.source.library import FRAMEWORK_FLAGS
from changelint.platforms.provider.source.reading import Reading, type_name

_TYPES = {
    **{name: name.lower() for name in ("Bool", "String", "Number", "Dynamic", "Int32", "Float32")},
    **{name: name.lower() for name in ("List", "Set", "Map", "Object", "Tuple")},
    "Int64": "int",
    "Float64": "float",
    "Single": "object",
}
_NAMES = "|".join(_TYPES)
_ATTRIBUTE = re.compile(rf"framework/.*\.({_NAMES})(Nested)?(Attribute|Block|Parameter|Return)")
_TYPE = re.compile(rf"framework/types\.({_NAMES})Type")
_SCALARS = ("Bool", "String", "Number", "Int32", "Int64", "Float32", "Float64")
_CUSTOM_STRING = re.compile(r"framework/(ip|cidr|hw|json|time)types\.")
_CONSTRUCTOR = re.compile(
    r"framework/types\.(?:New)?(List|Set|Map|Object)(?:Value|Null|Unknown)\w*"
)
_IMPORT_FLAGS = ("RequiredForImport", "OptionalForImport")
_BOUNDS = {
    "SizeAtLeast": ("MinItems",),
    "SizeAtMost": ("MaxItems",),
    "SizeBetween": ("MinItems", "MaxItems"),
}


def _items(value: Value) -> list[Value]:
    if type(value) is Slice:
        return [*value.items, *filter(None, [value.unsure])]
    return [value] if value else []


def _library_call(value: Value) -> tuple[str, tuple[Value, ...]]:
    """The name and arguments of the Framework function that made `value`, if one did."""
    if type(value) is Opaque and value.symbol.startswith("framework/"):
        return value.symbol.rpartition(".")[2], value.arguments or ()
    return "", ()


def _custom_scalar(value: Value) -> str | None:
    """What a custom type extends, if that is plainly a scalar."""
    if _CUSTOM_STRING.match(type_name(value)):
        return "string"
    shape = underlying(value.type) if type(value) is Struct else None
    bases = (
        (name.removesuffix("Type") for name in shape.embedded) if type(shape) is StructOf else ()
    )
    return next((_TYPES[base] for base in bases if base in _SCALARS), None)


class AttributeReading(Reading):
    def with_fields(self, node: Node, holder: Struct, depth: int) -> Node:
        fields = node["Fields"] = {}
        for setting in ("Attributes", "Blocks"):
            written = holder.slots.get(setting)
            for name, value, entry in self.entries(written, node, "which fields there are"):
                field = self.attribute(value, entry, f"the field {name}", depth)
                if name in fields and isinstance(field, dict):
                    field["AlsoAttribute"] = True
                fields[name] = field
        return node

    def attribute(self, value: Value, entry: Place, what: str, depth: int) -> Node | Unknown:
        struct = self.struct(value, entry, what)
        if struct is None:
            return self.placed({"Type": "invalid", **NO_FLAGS, "Optional": True}, entry)
        if not isinstance(struct, Struct):
            return struct
        shape = _ATTRIBUTE.fullmatch(type_name(struct))
        if not shape:
            return self.unchecked(Opaque(entry), what)
        if unknown := self.too_deep(depth, entry):
            return unknown
        slots = struct.slots
        node: Node = {"Type": _TYPES[shape[1]], **NO_FLAGS, "Optional": shape[3] == "Block"}
        for name in (*FRAMEWORK_FLAGS, *_IMPORT_FLAGS):
            if flag := self.flag(slots.get(name)):
                node[name] = flag
        for name, setting in (("CustomType", "CustomType"), ("Deprecated", "DeprecationMessage")):
            if is_set := self.presence(slots.get(setting) or None):
                node[name] = is_set
        if shape[2]:
            node["Nesting"] = shape[3].lower()
            self._nested(node, struct, depth + 1)
        else:
            self._contents(node, slots.get("ElementType"), slots.get("AttributeTypes"), depth)
        self._validators(node, _items(slots.get("Validators")))
        _plan_modifiers(node, _items(slots.get("PlanModifiers")))
        if (default := slots.get("Default")) is not None:
            self._default(node, default)
        return self.placed(node, entry, struct)

    def _nested(self, node: Node, struct: Struct, depth: int) -> None:
        if node["Type"] == "object":
            self.with_fields(node, struct, depth)
            return
        inner = self.struct(
            struct.slots.get("NestedObject"), struct.place, "which fields there are"
        )
        if isinstance(inner, Struct):
            self.with_fields(node, inner, depth)
            _plan_modifiers(node, _items(inner.slots.get("PlanModifiers")))
            if inner.slots.get("CustomType"):
                node["CustomElement"] = True
        else:
            node |= {"Fields": {}, "MoreFields": inner} if inner else {"Fields": {}}

    def _contents(self, node: Node, element: Value, members: Value, depth: int) -> Node:
        if node["Type"] in COLLECTIONS and element is not None:
            node["Elem"] = self._type(element, depth + 1)
        elif node["Type"] == "object" and members is not None:
            found = self.entries(members, node, "the attributes of an object type")
            node["Members"] = {name: self._type(kind, depth + 1) for name, kind, _ in found}
        return node

    def _type(self, value: Value, depth: int) -> Node:
        value = pointee(value)
        shape = _TYPE.fullmatch(value.symbol if type(value) is Opaque else type_name(value))
        if not shape and (scalar := _custom_scalar(value)):
            return {"Type": scalar, **NO_FLAGS, "CustomType": True}
        if not shape or self.too_deep(depth, value.place):
            unknown = self.unknown(value) if type(value) is Opaque else Unknown("", "a custom type")
            return {"Type": unknown, **NO_FLAGS}
        node: Node = {"Type": _TYPES[shape[1]], **NO_FLAGS}
        slots = value.slots if type(value) is Struct else {}
        if node["Type"] == "tuple":
            kinds = enumerate(_items(slots.get("ElemTypes")))
            node["Members"] = {str(index): self._type(kind, depth + 1) for index, kind in kinds}
        return self._contents(node, slots.get("ElemType"), slots.get("AttrTypes"), depth)

    def _validators(self, node: Node, validators: list[Value]) -> None:
        others = 0
        for name, arguments in map(_library_call, validators):
            if name in _BOUNDS:
                bounds = zip(_BOUNDS[name], map(self.number, arguments), strict=False)
                node |= {setting: bound for setting, bound in bounds if bound}
            else:
                others += 1
        if others:
            node["Validators"] = others

    def _default(self, node: Node, default: Value) -> None:
        node["HasDefault"] = self.presence(default)
        name, arguments = _library_call(default)
        value: Json = arguments[0] if name.startswith("Static") and arguments else default
        shown = self.scalar(value)
        node["Default"] = Unknown(type_name(value), "a custom default") if shown is None else shown
        made = _CONSTRUCTOR.fullmatch(value.symbol) if type(value) is Opaque else None
        if made and value.arguments and len(value.arguments) > ("From" in value.symbol):
            inner = value.arguments["From" in value.symbol]
            given = signature(self._contents({"Type": _TYPES[made[1]]}, inner, inner, 0))
            # The Framework compares a plain attribute's types even where it has a custom one.
            own = (
                node if "Nesting" in node else {k: v for k, v in node.items() if k != "CustomType"}
            )
            expected = None if "CustomElement" in node else signature(own)
            if given and expected and "(" in expected:
                node["DefaultType"] = {"given": given, "expected": expected}


def _plan_modifiers(node: Node, modifiers: list[Value]) -> None:
    for name, _ in map(_library_call, modifiers):
        if name == "RequiresReplace":
            node["ForceNew"] = True
        elif not name.endswith("StateForUnknown"):
            node["MayForceNew"] = True
