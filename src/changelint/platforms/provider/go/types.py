"""Go types, as far as literals, zero values and type assertions need them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.values import (
    Map,
    Opaque,
    Place,
    Pointer,
    Slice,
    Struct,
    Value,
    part_of,
    parts_of,
    text_of,
)

if TYPE_CHECKING:
    from changelint.platforms.provider.go.program import File, Package

_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in ("", 8, 16, 32, 64)]
ZERO_SCALARS: dict[str, Value] = {
    "string": "",
    "bool": False,
    **dict.fromkeys(("float32", "float64"), 0.0),
    **dict.fromkeys((*_INTEGERS, "byte", "rune"), 0),
}


@dataclass(frozen=True, slots=True)
class Named:
    """`string`, an outside type such as `sdk.Schema`, or one that `package` declares."""

    name: str
    package: Package | None = None
    is_outside_struct: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class PointerTo:
    element: Type | None


@dataclass(frozen=True, slots=True)
class SliceOf:
    element: Type | None


@dataclass(frozen=True, slots=True)
class MapOf:
    element: Type | None


@dataclass(frozen=True, slots=True)
class FunctionOf:
    result: Type | None


@dataclass(frozen=True, slots=True, eq=False)
class StructOf:
    members: dict[str, Type | None]
    embedded: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class InterfaceOf:
    methods: tuple[str, ...]
    embedded: tuple[Type | None, ...]


Type: TypeAlias = Named | PointerTo | SliceOf | MapOf | FunctionOf | StructOf | InterfaceOf


def read_type(node: Node | None, file: File) -> Type | None:
    """None stands for channels and whatever else has no shape to follow."""
    if node is None:
        return None
    match node.type:
        case "type_identifier" | "identifier":
            return file.type_named(None, text_of(node))
        case "qualified_type" | "selector_expression":
            qualifier, name = parts_of(node)
            return file.type_named(text_of(qualifier), text_of(name))
        case "pointer_type":
            return PointerTo(read_type(parts_of(node)[0], file))
        case "slice_type" | "array_type" | "implicit_length_array_type":
            return SliceOf(read_type(part_of(node, "element"), file))
        case "map_type":
            return MapOf(read_type(part_of(node, "value"), file))
        case "function_type":
            return FunctionOf(result_type(node, file))
        case "generic_type" | "parenthesized_type":
            return read_type(parts_of(node)[0], file)
        case "struct_type":
            return _read_struct(node, file)
        case "interface_type":
            return _read_interface(node, file)
    return None


def result_type(function: Node, file: File) -> Type | None:
    """The type of a function's first result."""
    result = function.child_by_field_name("result")
    if result is not None and result.type == "parameter_list":
        result = next((each.child_by_field_name("type") for each in parts_of(result)), None)
    return read_type(result, file)


def _read_struct(node: Node, file: File) -> StructOf:
    members: dict[str, Type | None] = {}
    embedded = []
    for declaration in parts_of(parts_of(node)[0]):
        written = part_of(declaration, "type")
        kind = read_type(written, file)
        names = [text_of(name) for name in declaration.children_by_field_name("name")]
        if not names:
            names = [text_of(written).partition("[")[0].rpartition(".")[2]]
            embedded += names
            if declaration.children[0].type == "*":
                kind = PointerTo(kind)
        members |= dict.fromkeys(names, kind)
    return StructOf(members, tuple(embedded))


def _read_interface(node: Node, file: File) -> InterfaceOf:
    firsts = [(part.type == "method_elem", parts_of(part)[0]) for part in parts_of(node)]
    return InterfaceOf(
        tuple(text_of(first) for is_method, first in firsts if is_method),
        tuple(read_type(first, file) for is_method, first in firsts if not is_method),
    )


def underlying(kind: Type | None) -> Type | None:
    while type(kind) is Named and kind.package is not None:
        kind = kind.package.definition_of(kind.name)
    return kind


def is_struct(kind: Type | None) -> bool:
    shape = underlying(kind)
    return type(shape) is StructOf or (type(shape) is Named and shape.is_outside_struct)


def zero(kind: Type | None, place: Place, era: int) -> Value:
    if is_struct(kind):
        return Struct(kind, {}, {}, place, era)
    shape = underlying(kind)
    return ZERO_SCALARS.get(shape.name) if type(shape) is Named else None


def has_type(value: Value, kind: Type | None) -> bool | None:
    """Whether `value` is of a concrete type, or None when the source does not show it."""
    if value is None:
        return False
    if type(value) is Opaque or kind is None:
        return None
    if type(kind) is PointerTo:
        return type(value) is Pointer and value.target.type == kind.element
    if is_struct(kind):
        return type(value) is Struct and value.type == kind
    shape = underlying(kind)
    if type(shape) is MapOf:
        return type(value) is Map
    if type(shape) is SliceOf:
        return type(value) is Slice
    if type(shape) is Named and shape.name in ZERO_SCALARS:
        return type(value) is type(ZERO_SCALARS[shape.name])
    return None
