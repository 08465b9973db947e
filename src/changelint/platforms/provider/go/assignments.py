"""Assignments and declarations."""

from collections.abc import Callable
from typing import TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.control import Statement
from changelint.platforms.provider.go.expressions import compile_expression, compile_pair
from changelint.platforms.provider.go.operators import operate
from changelint.platforms.provider.go.program import Declaration, File, Package, declarations
from changelint.platforms.provider.go.types import read_type, zero
from changelint.platforms.provider.go.values import (
    Expression,
    Opaque,
    Place,
    Scope,
    UnfollowableError,
    Value,
    part_of,
    parts_of,
    stored,
    text_of,
)

Target: TypeAlias = Callable[[Scope, Value], None]


def compile_values(written: list[Node], count: int, file: File) -> Callable[[Scope], list[Value]]:
    """The right side of an assignment to `count` targets."""
    if len(written) == count:
        values = [compile_expression(node, file) for node in written]
        return lambda scope: [value(scope) for value in values]
    several, place = compile_pair(written[0], file), Place(file, written[0])

    def unpack(scope: Scope) -> list[Value]:
        result = several(scope)
        if type(result) is tuple and len(result) == count:
            return list(result)
        cause = result if type(result) is Opaque else Opaque(place)
        return [cause, *(Opaque(cause.place) for _ in range(count - 1))]

    return unpack


def compile_declared(declaration: Declaration) -> Expression:
    file, spec, position, written, iota = declaration
    if written is None:
        kind, place = read_type(spec.child_by_field_name("type"), file), Place(file, spec)
        return lambda scope: zero(kind, place, scope.frame.machine.era)
    count = sum(name.is_named for name in spec.children_by_field_name("name"))
    values = compile_values(parts_of(written), count, file)

    def evaluate(scope: Scope) -> Value:
        inner = scope.nested()
        inner.slots["iota"] = iota
        return stored(values(inner)[position], inner.born)

    return evaluate


def compile_declaration(node: Node, file: File) -> Statement:
    declared = [(name, compile_declared(each)) for name, each in declarations(node, file)]

    def declare(scope: Scope) -> None:
        for name, value in declared:
            scope.slots[name] = value(scope)

    return declare


def compile_type_declaration(node: Node, file: File) -> Statement:
    """A function's own types join the package's, where Go's scoping rarely matters."""
    for name, declaration in declarations(node, file):
        file.package.types.setdefault(name, declaration)
    return lambda _: None


def compile_assignment(node: Node, file: File) -> Statement:
    left, place = parts_of(part_of(node, "left")), Place(file, node)
    values = compile_values(parts_of(part_of(node, "right")), len(left), file)
    defines = node.type == "short_var_declaration"
    targets = [compile_target(target, place, defines) for target in left]
    sign = "" if defines else part_of(node, "operator").type.removesuffix("=")
    if sign:
        return _update(left[0], sign, lambda scope: values(scope)[0], place)

    def assign(scope: Scope) -> None:
        for target, value in zip(targets, values(scope), strict=True):
            target(scope, value)

    return assign


def compile_increment(node: Node, file: File) -> Statement:
    sign = "+" if node.type == "inc_statement" else "-"
    return _update(parts_of(node)[0], sign, lambda _: 1, Place(file, node))


def _update(node: Node, sign: str, amount: Expression, place: Place) -> Statement:
    current, target = compile_expression(node, place.file), compile_target(node, place, False)
    return lambda scope: target(scope, operate(sign, current(scope), amount(scope), place))


def compile_target(node: Node, place: Place, defines: bool) -> Target:
    file, parts = place.file, parts_of(node)
    if node.type == "identifier":
        return _variable(text_of(node), file.package, place, defines)
    if node.type == "parenthesized_expression":
        return compile_target(parts[0], place, defines)
    if not parts:
        raise UnfollowableError
    owner = compile_expression(parts[0], file)
    if node.type == "index_expression":
        key = compile_expression(parts[1], file)
        return lambda scope, value: scope.frame.machine.write_index(
            owner(scope), key(scope), value, place
        )
    if node.type != "selector_expression":
        return lambda scope, value: scope.frame.machine.write_through(owner(scope), value, place)
    qualifier, name = map(text_of, parts)
    package = file.imports.get(qualifier)

    def write(scope: Scope, value: Value) -> None:
        if package is None or scope.holder_of(qualifier):
            scope.frame.machine.write_field(owner(scope), name, value, place)
        elif isinstance(package, Package):
            machine = scope.frame.machine
            machine.write(machine.scope_of(package), name, value, place)

    return write


def _variable(name: str, package: Package, place: Place, defines: bool) -> Target:
    def write(scope: Scope, value: Value) -> None:
        machine = scope.frame.machine
        if name == "_":
            return
        if defines and name not in scope.slots:
            scope.slots[name] = stored(value, machine.era)
            return
        holder = scope.holder_of(name)
        if holder is None:
            machine.member(package, name)
            holder = machine.scope_of(package)
        machine.write(holder, name, value, place)

    return write
