"""Finds the functions that make a provider or a bridge, and runs them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.files import Code, File
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.program import Package
from changelint.platforms.provider.go.syntax import (
    parts_of,
    syntax_error,
    text_of,
)
from changelint.platforms.provider.go.types import (
    FunctionOf,
    Named,
    PointerTo,
    Type,
    read_type,
    result_type,
)
from changelint.platforms.provider.go.values import (
    Function,
    Opaque,
    Place,
    Pointer,
    Struct,
    Value,
    pointee,
)
from changelint.platforms.provider.model import FRAMEWORK, SDK

BRIDGE = "bridge"
_MADE_BY = {
    "bridge.ProviderInfo": BRIDGE,
    "bridge.Provider": BRIDGE,
    "bridge/pf.ProviderInfo": BRIDGE,
    "sdk.Provider": SDK,
    "sdk1.Provider": SDK,
    "sdk/plugin.ProviderFunc": SDK,
    "sdk/terraform.ResourceProvider": SDK,
    "framework/provider.Provider": FRAMEWORK,
}
# Saves parsing the packages that cannot hold a root.
_MAY_RETURN_ONE = re.compile(
    rb"Provider(?:(?<=\.Provider)|(?<=\.ResourceProvider))(?:Info|Func|With\w+)?\b"
)
_MAY_DEFINE_ONE = re.compile(rb"\) DataSources\(")


# A function that may make a root, after the kind of root.
Candidate: TypeAlias = tuple[str, Function]


class Root(NamedTuple):
    kind: str
    value: Value
    place: Place


def _kind_of(kind: Type | None) -> str | None:
    while isinstance(kind, PointerTo | FunctionOf):
        kind = kind.element if isinstance(kind, PointerTo) else kind.result
    if type(kind) is not Named:
        return None
    methods = kind.package.members.methods if kind.package else {}
    if all(kind.name in methods.get(name, ()) for name in ("Schema", "Resources", "DataSources")):
        return FRAMEWORK
    return _MADE_BY.get(kind.name.partition("With")[0])


def _constructors(functions: Iterable[Function]) -> Iterator[Candidate]:
    for function in functions:
        text, methods = function.code.text, function.code.file.package.members.methods
        if not any(name.encode() in text for name in ("Provider", *methods.get("DataSources", ()))):
            continue
        node, file = function.code.parse(), function.code.file
        if (fault := syntax_error(node)) and fault.start_byte < node.start_byte + text.find(b"{"):
            # It may be the provider that this hides.
            file.refuse(fault)
        parameters = parts_of(node.child_by_field_name("parameters"))
        taken = [_kind_of(read_type(each.child_by_field_name("type"), file)) for each in parameters]
        if (kind := _kind_of(result_type(node, file))) and kind not in taken:
            yield kind, function


def _unusual_roots(machine: Machine, package: Package) -> Iterator[Root]:
    """A provider that is held in a variable, or made by a method or a function literal."""
    members = package.members
    methods = (code for owners in members.methods.values() for code in owners.values())
    functions = [Function(code, receiver=Opaque(code.place)) for code in methods]
    for name, (file, node, *_) in members.variables.items():
        value = machine.member(package, name) if "Provider" in text_of(node) else None
        if type(value) is Function:
            functions.append(value)
        elif type(value) is Pointer and (kind := _kind_of(value.target.type)):
            yield Root(kind, value, file.place(node))
    if main := members.functions.get("main"):
        functions += _literals_in(main.parse(), main.file)
    for kind, function in _constructors(functions):
        yield Root(kind, *run(machine, function))


def _literals_in(node: Node, file: File) -> Iterator[Function]:
    for part in node.named_children:
        if part.type == "func_literal":
            yield Function(Code(file, *part.byte_range))
        else:
            yield from _literals_in(part, file)


def _linked(packages: list[Package]) -> set[Package]:
    """Those that a command of the module is built from."""
    linked = [package for package in packages if package.name == "main"]
    for package in linked:
        linked += [each for each in package.imports if each not in linked]
    return set(linked)


def _preferred(
    candidates: list[Candidate], is_served: Callable[[Function], bool]
) -> list[Candidate]:
    """Of each kind those that pass the test, or all if none does."""
    served = {kind for kind, function in candidates if is_served(function)}
    return [each for each in candidates if each[0] not in served or is_served(each[1])]


def find_roots(machine: Machine, everything: list[Package]) -> list[Root]:
    """Outermost first: a function that another root ran on its way is no root of its own."""
    packages = [
        each for each in everything if any(map(each.mentions, (_MAY_RETURN_ONE, _MAY_DEFINE_ONE)))
    ]
    functions = (Function(code) for each in packages for code in each.members.functions.values())
    candidates = list(_constructors(functions))
    if not candidates:
        return [root for package in packages for root in _unusual_roots(machine, package)]
    # A constructor for tests makes the same provider again, or one that is never served.
    candidates = _preferred(candidates, lambda function: "Test" not in _name(function))
    if len(candidates) > len(dict(candidates)):
        linked = _linked(everything)
        candidates = _preferred(candidates, lambda each: each.code.file.package in linked)

    def rank(candidate: Candidate) -> tuple[bool, bool]:
        kind, function = candidate
        call = re.compile(rf"\b{re.escape(_name(function))}\(".encode())
        bodies = (other.code.text.partition(b"{")[2] for _, other in candidates)
        return kind != BRIDGE, any(map(call.search, bodies))

    roots: dict[Code, Root] = {}
    inner: set[Code] = set()
    for kind, function in sorted(candidates, key=rank):
        if function.code in inner:
            continue
        machine.trace = set()
        root = Root(kind, *run(machine, function))
        if type(pointee(root.value)) is not Opaque:
            inner |= machine.trace - {function.code}
        elif _takes_arguments(function.code) and not root.value.symbol:
            # A helper that hands on what it is given.
            continue
        roots[function.code] = root
    distinct: dict[object, Root] = {}
    for code, root in roots.items():
        if code not in inner:
            distinct.setdefault(_what_is_made(root), root)
    return list(distinct.values())


def _name(function: Function) -> str:
    return function.code.place.text


def _takes_arguments(code: Code) -> bool:
    return bool(parts_of(code.parse().child_by_field_name("parameters")))


def _what_is_made(root: Root) -> object:
    """The same for two constructors of one provider."""
    made = pointee(root.value)
    if type(made) is not Struct:
        return root.place
    return made.type if root.kind == FRAMEWORK else made.place


def run(machine: Machine, function: Function) -> tuple[Value, Place]:
    """Call a constructor, whose arguments are unknown, until it yields more than a function."""
    place = function.code.place
    value: Value = function
    for _ in range(3):
        if type(value) is Function:
            value = machine.call(value, (), place)
        if type(value) is tuple:
            value = value[0] if value else None
    return value, place
