"""Assignments and declarations."""

from collections.abc import Callable
from typing import TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.control import Statement
from changelint.platforms.provider.go.expressions import compile_expression, compile_pair
from changelint.platforms.provider.go.files import File
from changelint.platforms.provider.go.operators import operate
from changelint.platforms.provider.go.program import Declaration, Package, declarations
from changelint.platforms.provider.go.syntax import (
    UnfollowableError,
    part_of,
    parts_of,
    specs_of,
    text_of,
)
from changelint.platforms.provider.go.types import Named, read_type, zero
from changelint.platforms.provider.go.values import (
    Expression,
    Opaque,
    Place,
    Scope,
    Value,
    stored,
)

Target: TypeAlias = Callable[[Scope, Value], None]


def compile_values(written: list[Node], count: int, file: File) -> Callable[[Scope], list[Value]]:
    """The right side of an assignment to `count` targets."""
    if len(written) == count:
        values = [compile_expression(node, file) for node in written]
        return lambda scope: [value(scope) for value in values]
    several, place = compile_pair(written[0], file), file.place(written[0])

    def unpack(scope: Scope) -> list[Value]:
        result = several(scope)
        if type(result) is tuple and len(result) == count:
            return list(result)
        cause = result if type(result) is Opaque else Opaque(place)
        return [cause, *(Opaque(cause.place) for _ in range(count - 1))]

    return unpack


def compile_declared(declaration: Declaration) -> Callable[[Scope], list[Value]]:
    """The value of each of its names."""
    file, spec, names, written, iota = declaration
    if written is None:
        kind, place = read_type(spec.child_by_field_name("type"), file), file.place(spec)
        return lambda scope: [zero(kind, place, scope.frame.machine.era) for _ in names]
    values = compile_values(parts_of(written), len(names), file)

    def evaluate(scope: Scope) -> list[Value]:
        inner = scope.nested()
        inner.slots["iota"] = iota
        return [stored(value, inner.born) for value in values(inner)]

    return evaluate


def compile_declaration(node: Node, file: File) -> Statement:
    declared = [(each.names, compile_declared(each)) for each in declarations(node, file)]

    def declare(scope: Scope) -> None:
        for names, values in declared:
            scope.slots.update(zip(names, values(scope), strict=True))

    return declare


def compile_type_declaration(node: Node, file: File) -> Statement:
    for spec in specs_of(node):
        name = text_of(part_of(spec, "name"))
        # Another function may have a type of the same name.
        unique = f"{name} in {file.source.path} at {spec.start_byte}"
        file.local_types[name] = Named(unique, file.package)
        file.package.define(unique, spec, file)
    return lambda _: None


def compile_assignment(node: Node, file: File) -> Statement:
    left, place = parts_of(part_of(node, "left")), file.place(node)
    right, defines = parts_of(part_of(node, "right")), node.type == "short_var_declaration"
    if sign := "" if defines else part_of(node, "operator").type.removesuffix("="):
        return _update(left[0], sign, compile_expression(right[0], file), place)
    targets = [compile_target(target, place, defines) for target in left]
    if len(targets) == 1:
        target, value = targets[0], compile_expression(right[0], file)
        return lambda scope: target(scope, value(scope))
    values = compile_values(right, len(left), file)
    # Fields and entries go first, so that they are found through the variables as they were.
    order = sorted(range(len(left)), key=lambda index: left[index].type == "identifier")

    def assign(scope: Scope) -> None:
        results = [stored(value, scope.frame.machine.era) for value in values(scope)]
        for index in order:
            targets[index](scope, results[index])

    return assign


def compile_increment(node: Node, file: File) -> Statement:
    sign = "+" if node.type == "inc_statement" else "-"
    return _update(parts_of(node)[0], sign, lambda _: 1, file.place(node))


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
