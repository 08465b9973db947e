"""Go types, as far as literals, zero values and type assertions need them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.syntax import (
    names_of,
    part_of,
    parts_of,
    text_of,
)
from changelint.platforms.provider.go.values import (
    Map,
    Opaque,
    Place,
    Pointer,
    Slice,
    Struct,
    Value,
)

if TYPE_CHECKING:
    from changelint.platforms.provider.go.files import File
    from changelint.platforms.provider.go.program import Package

_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in ("", 8, 16, 32, 64)]
ZERO_SCALARS: dict[str, Value] = {
    "string": "",
    "bool": False,
    **dict.fromkeys(("float32", "float64"), 0.0),
    **dict.fromkeys((*_INTEGERS, "byte", "rune"), 0),
}


class Named(NamedTuple):
    """`string`, an outside type such as `sdk.Schema`, or one that `package` declares."""

    name: str
    package: Package | None = None
    is_outside_struct: bool = False


class PointerTo(NamedTuple):
    element: Type | None


class SliceOf(NamedTuple):
    element: Type | None
    is_array: bool = False


class MapOf(NamedTuple):
    element: Type | None


class FunctionOf(NamedTuple):
    result: Type | None


class StructOf(NamedTuple):
    members: dict[str, Type | None]
    embedded: tuple[str, ...]


class InterfaceOf(NamedTuple):
    methods: tuple[str, ...]
    embedded: tuple[Type | None, ...]


Type: TypeAlias = Named | PointerTo | SliceOf | MapOf | FunctionOf | StructOf | InterfaceOf
# A type parameter, where its constraint does not tell the shape.
UNKNOWN_TYPE = Named("?")
# The type of a slice that stands for an iterator. Its items are what `range` yields.
ITERATOR = Named("iter.Seq")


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
            return SliceOf(read_type(part_of(node, "element"), file), node.type != "slice_type")
        case "map_type":
            return MapOf(read_type(part_of(node, "value"), file))
        case "function_type":
            return FunctionOf(result_type(node, file))
        case "generic_type" | "parenthesized_type" | "negated_type":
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


def type_parameters(function: Node, file: File) -> Iterator[tuple[str, Type]]:
    for parameter in parts_of(function.child_by_field_name("type_parameters")):
        choices = parts_of(part_of(parameter, "type"))
        core = read_type(choices[0], file) if len(choices) == 1 else None
        for name in names_of(parameter):
            yield text_of(name), core if isinstance(core, MapOf | SliceOf) else UNKNOWN_TYPE


def _read_struct(node: Node, file: File) -> StructOf:
    members: dict[str, Type | None] = {}
    embedded = []
    for declaration in parts_of(parts_of(node)[0]):
        written = part_of(declaration, "type")
        kind = read_type(written, file)
        names = list(map(text_of, names_of(declaration)))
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
    shape = underlying(kind)
    if is_struct(shape):
        return Struct(kind, {}, {}, place, era)
    if shape is UNKNOWN_TYPE or (type(shape) is SliceOf and shape.is_array):
        return Opaque(place)
    return ZERO_SCALARS.get(shape.name) if type(shape) is Named else None


def has_type(value: Value, kind: Type | None) -> bool | None:
    """Whether `value` is of a concrete type, or None when the source does not show it."""
    if value is None:
        return False
    if type(value) is Opaque or kind is None or kind is UNKNOWN_TYPE:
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
