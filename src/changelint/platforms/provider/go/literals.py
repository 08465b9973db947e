"""Scalar and composite literals."""

import codecs
from collections.abc import Callable
from typing import TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.program import File
from changelint.platforms.provider.go.types import (
    MapOf,
    PointerTo,
    SliceOf,
    StructOf,
    Type,
    underlying,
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
    UnfollowableError,
    Value,
    parts_of,
    stored,
    text_of,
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
_READS = ("identifier", "selector_expression", "index_expression")


def scalar(node: Node, file: File) -> Value:
    try:
        return _SCALARS[node.type](text_of(node))
    except (ValueError, TypeError):
        return Opaque(Place(file, node), present=True)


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
    items = [_element(_pair(entry)[1], element, file, inner) for entry in parts_of(body)]
    return lambda scope: Slice(kind, [item(scope) for item in items], scope.frame.machine.era)


def _map(
    body: Node, kind: Type | None, element: Type | None, file: File, inner: Compiler
) -> Expression:
    entries = [
        (_element(key, None, file, inner), _element(value, element, file, inner), Place(file, key))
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


def _setting(entry: Node, file: File, inner: Compiler) -> tuple[str, Expression]:
    """The name, if one is written, and the value. Most are a few like `Optional: true`."""
    text = file.data[entry.start_byte : entry.end_byte]
    if known := file.settings.get(text):
        return known
    key, element = _pair(entry)
    setting = text_of(key) if key else "", _element(element, None, file, inner)
    if type(setting[1]) is Constant and type(setting[1].value) in (bool, int):
        file.settings[text] = setting
    return setting


def _struct(body: Node, kind: Type | None, file: File, inner: Compiler) -> Expression:
    shape = underlying(kind)
    declared = iter(shape.members if type(shape) is StructOf else ())
    here = Place(file, body)
    constants: dict[str, Value] = {}
    computed: list[tuple[str, Expression]] = []
    places: dict[str, Place] = {}
    for entry in parts_of(body):
        name, value = _setting(entry, file, inner)
        name = name or next(declared, "")
        if not name.isidentifier():
            # An outside map or slice type, whose shape is not known.
            return lambda _: Opaque(here, present=True)
        places[name] = Place(file, entry)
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
