"""Scalar and composite literals."""

import codecs
from collections.abc import Callable
from sys import intern
from typing import TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.files import File
from changelint.platforms.provider.go.syntax import (
    UnfollowableError,
    parts_of,
    text_of,
)
from changelint.platforms.provider.go.types import (
    MapOf,
    PointerTo,
    SliceOf,
    StructOf,
    Type,
    underlying,
    zero,
)
from changelint.platforms.provider.go.values import (
    Constant,
    Expression,
    Map,
    Opaque,
    Place,
    Pointer,
    Scope,
    Slice,
    Struct,
    Value,
    stored,
)

Compiler: TypeAlias = Callable[[Node, File], Expression]


def _string(text: str) -> str:
    if "\\" not in text:
        return text[1:-1]
    return codecs.decode(text[1:-1].encode("latin-1", "backslashreplace"), "unicode_escape")


def _integer(text: str) -> int:
    return int(text, 8 if text[0] == "0" and text[1:2].isdigit() else 0)


_SCALARS: dict[str, Callable[[str], Value]] = {
    "interpreted_string_literal": _string,
    "raw_string_literal": lambda text: text[1:-1].replace("\r", ""),
    "rune_literal": lambda text: ord(_string(text)),
    "int_literal": _integer,
    "float_literal": float,
    "true": lambda _: True,
    "false": lambda _: False,
    "nil": lambda _: None,
}
SCALAR_LITERALS = frozenset(_SCALARS)
# Between the indexes that are written in an array literal.
_LONGEST_GAP = 256
_LONGEST_COMMON = 64
_READS = ("identifier", "selector_expression", "index_expression")


def scalar(node: Node, file: File) -> Value:
    try:
        return _SCALARS[node.type](text_of(node))
    except (ValueError, TypeError):
        return Opaque(file.place(node), present=True)


def compile_composite(body: Node, kind: Type | None, file: File, inner: Compiler) -> Expression:
    """`{...}` as a value of `kind`. `inner` compiles the expressions in it."""
    shape = underlying(kind)
    if type(shape) is PointerTo:
        target = compile_composite(body, shape.element, file, inner)
        return lambda scope: Pointer(made) if type(made := target(scope)) is Struct else made
    if type(shape) is MapOf:
        return _map(body, kind, shape.element, file, inner)
    if type(shape) is SliceOf:
        return _slice(body, kind, shape.element, file, inner)
    return _struct(body, kind, file, inner)


def _element(element: Node, kind: Type | None, file: File, inner: Compiler) -> Expression:
    node = element.named_child(0)
    if node is None:
        raise UnfollowableError
    if node.type == "literal_value":
        return compile_composite(node, kind, file, inner)
    value = inner(node, file)
    if type(value) is not Constant and (node.type in _READS or _derefs(node)):
        return lambda scope: stored(value(scope), scope.frame.machine.era)
    return value


def _derefs(node: Node) -> bool:
    return node.type == "unary_expression" and node.children[0].type == "*"


def _pair(entry: Node) -> tuple[Node | None, Node]:
    if entry.type != "keyed_element":
        return None, entry
    return entry.child_by_field_name("key"), entry.child_by_field_name("value") or entry


def _slice(
    body: Node, kind: Type | None, element: Type | None, file: File, inner: Compiler
) -> Expression:
    entries = [
        (key and _element(key, None, file, inner), _element(value, element, file, inner))
        for key, value in map(_pair, parts_of(body))
    ]
    place = file.place(body)

    def build(scope: Scope) -> Value:
        era, items, index = scope.frame.machine.era, {}, -1
        for key, value in entries:
            index = key(scope) if key else index + 1
            if type(index) is not int or not 0 <= index < len(entries) + _LONGEST_GAP:
                return Opaque(place, present=True)
            items[index] = value(scope)
        positions = range(max(items, default=-1) + 1)
        return Slice(
            kind, [items[n] if n in items else zero(element, place, era) for n in positions], era
        )

    return build


def _map(
    body: Node, kind: Type | None, element: Type | None, file: File, inner: Compiler
) -> Expression:
    entries = [
        (_element(key, None, file, inner), _element(value, element, file, inner), file.place(key))
        for key, value in map(_pair, parts_of(body))
        if key is not None
    ]

    def build(scope: Scope) -> Map:
        machine = scope.frame.machine
        result = Map(kind, {}, {}, machine.era)
        for key_of, value, place in entries:
            key = key_of(scope)
            if type(key) is str:
                result.slots[key] = value(scope)
                result.places[key] = place
            else:
                machine.write_index(result, key, value(scope), place)
        return result

    return build


def _setting(entry: Node, text: bytes, file: File, inner: Compiler) -> tuple[str, Expression]:
    """The name, if one is written, and the value. Most are a few like `Optional: true`."""
    key, element = _pair(entry)
    name, value = intern(text_of(key)) if key else "", _element(element, None, file, inner)
    if text and type(value) is Constant and type(value.value) in (bool, int):
        file.settings[text] = name, value
    return name, value


def _struct(body: Node, kind: Type | None, file: File, inner: Compiler) -> Expression:
    shape = underlying(kind)
    declared = iter(shape.members if type(shape) is StructOf else ())
    here = file.place(body)
    constants: dict[str, Value] = {}
    computed: list[tuple[str, Expression]] = []
    places: dict[str, Place] = {}
    for entry in parts_of(body):
        start, end = entry.byte_range
        text = file.data[start:end] if end - start < _LONGEST_COMMON else b""
        name, value = file.settings.get(text) or _setting(entry, text, file, inner)
        name = name or next(declared, "")
        if not name.isidentifier():
            # An outside map or slice type, whose shape is not known.
            return lambda _: Opaque(here, present=True)
        places[name] = Place(file, start, end)
        if type(value) is Constant:
            constants[name] = value.value
        else:
            computed.append((name, value))

    def build(scope: Scope) -> Struct:
        slots = constants.copy()
        for name, value in computed:
            slots[name] = value(scope)
        return Struct(kind, slots, places, here, scope.frame.machine.era)

    return build
