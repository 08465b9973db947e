"""Expressions, compiled once into Python closures: a schema helper may run thousands of times."""

import re
from functools import partial

from tree_sitter import Node

from changelint.platforms.provider.go.files import Code, File
from changelint.platforms.provider.go.literals import (
    SCALAR_LITERALS,
    Compiler,
    compile_composite,
    scalar,
)
from changelint.platforms.provider.go.names import (
    compile_identifier,
    compile_member,
    compile_variable,
)
from changelint.platforms.provider.go.operators import is_nil, negate, operate
from changelint.platforms.provider.go.selection import holder_of, is_a
from changelint.platforms.provider.go.syntax import (
    part_of,
    parts_of,
    text_of,
)
from changelint.platforms.provider.go.types import Named, read_type
from changelint.platforms.provider.go.values import (
    Constant,
    Expression,
    Function,
    Native,
    Opaque,
    Place,
    Pointer,
    Reference,
    Rest,
    Scope,
    Slice,
    Struct,
    Value,
    derived,
    first_opaque,
    is_array,
    pointee,
)

_ERROR_VARIABLE = re.compile(r"err\w*|\w+Err(or)?")


def compile_expression(node: Node, file: File) -> Expression:
    if compiler := _COMPILERS.get(node.type):
        return compiler(node, file)
    if node.type in SCALAR_LITERALS:
        return Constant(scalar(node, file))
    return Constant(read_type(node, file) or Opaque(file.place(node)))


def compile_pair(node: Node, file: File) -> Expression:
    """An expression that two names are assigned from, as in `value, ok := m[key]`."""
    if node.type == "index_expression":
        return _lookup(node, file)
    if node.type != "type_assertion_expression":
        return compile_expression(node, file)
    operand, place = _part(node, "operand", file), file.place(node)
    kind = read_type(part_of(node, "type"), file)

    def check(scope: Scope) -> Value:
        value = operand(scope)
        verdict = is_a(value, kind, place)
        if verdict is None:
            return value, derived(value) if type(value) is Opaque else Opaque(place)
        return (value, True) if verdict else (None, False)

    return check


def _part(node: Node, name: str, file: File) -> Expression:
    return compile_expression(part_of(node, name), file)


def _selector(node: Node, file: File, called: bool = False) -> Expression:
    operand, *_, field = parts_of(node)
    name, place = text_of(field), file.place(node)
    qualifier = text_of(operand) if operand.type.endswith("identifier") else ""
    member = (
        compile_member(file.imports[qualifier], name, place) if qualifier in file.imports else None
    )
    # A variable may hide a package, but has no field named like one of its constants.
    is_constant = type(member) is Constant and type(member.value) is int
    if member and is_constant:
        return member
    owner = compile_variable(qualifier) if member else compile_expression(operand, file)

    def select(scope: Scope) -> Value:
        machine = scope.frame.machine
        return (machine.method if called else machine.select)(owner(scope), name, place)

    if member is None:
        return select
    return lambda scope: select(scope) if scope.holder_of(qualifier) else member(scope)


def _lookup(node: Node, file: File) -> Expression:
    container, key = (compile_expression(part, file) for part in parts_of(node)[:2])
    return _indexed(container, key, file.place(node))


def _indexed(container: Expression, key: Expression, place: Place) -> Expression:
    def lookup(scope: Scope) -> Value:
        value = container(scope)
        if type(value) in (Function, Native, Named):
            return value, True
        return scope.frame.machine.lookup(value, key(scope), place)

    return lookup


def _first(pair: Expression) -> Expression:
    return lambda scope: pair(scope)[0]


def _index(node: Node, file: File) -> Expression:
    return _first(_lookup(node, file))


def compile_call(node: Node, file: File, deferred: bool = False) -> Expression:
    """A deferred call works out its arguments at once, and yields what is left to do."""
    place = file.place(node)
    function, *middle, last = parts_of(node)
    is_method = function.type == "selector_expression"
    callee = _selector(function, file, True) if is_method else compile_expression(function, file)
    if middle:
        # The grammar cannot tell `f[T](x)` from `functions[key](x)`.
        callee = _first(_indexed(callee, compile_expression(middle[0], file), place))
    written = parts_of(last) if last.type == "argument_list" else [last]
    spreads = bool(written) and written[-1].type == "variadic_argument"
    arguments = [compile_expression(argument, file) for argument in written]

    def call(scope: Scope) -> Value:
        target = callee(scope)
        values = [argument(scope) for argument in arguments]
        if spreads:
            values += _spread(values.pop())
        elif len(values) == 1 and type(values[0]) is tuple:
            values = list(values[0])
        if deferred:
            return partial(scope.frame.machine.call, target, values, place)
        return scope.frame.machine.call(target, values, place)

    return call


def _spread(value: Value) -> list[Value]:
    if type(value) is Slice:
        return [*value.items, Rest(value.unsure)] if value.unsure else value.items
    return [Rest(value)] if type(value) is Opaque else []


def _unary(node: Node, file: File) -> Expression:
    sign, target = node.children[0].type, part_of(node, "operand")
    if sign == "&":
        return _address(target, file)
    operand, place = compile_expression(target, file), file.place(node)
    match sign:
        case "!":
            return lambda scope: negate(operand(scope))
        case "*":
            return lambda scope: pointee(operand(scope))
        case "-" | "+":
            return lambda scope: operate(sign, 0, operand(scope), place)
        case "^":
            return lambda scope: operate(sign, -1, operand(scope), place)
    return Constant(Opaque(place))


def _address(node: Node, file: File) -> Expression:
    operand = compile_expression(node, file)
    if node.type == "composite_literal":
        return lambda scope: Pointer(made) if type(made := operand(scope)) is Struct else made
    if node.type == "selector_expression":
        return _field_address(node, file, operand)
    name = text_of(node) if node.type == "identifier" else ""

    def address(scope: Scope) -> Value:
        value = operand(scope)
        if type(value) is Struct:
            return Pointer(value)
        holder = scope.holder_of(name) or file.package.scope
        return Reference(holder, name) if holder and name in holder.slots else value

    return address


def _field_address(node: Node, file: File, field: Expression) -> Expression:
    owner, place = _part(node, "operand", file), file.place(node)
    name = text_of(part_of(node, "field"))

    def address(scope: Scope) -> Value:
        if type(value := field(scope)) is Struct:
            return Pointer(value)
        if type(holder := pointee(owner(scope))) is Struct:
            return Reference(holder_of(holder, name, place), name)
        return value

    return address


def _binary(node: Node, file: File) -> Expression:
    sign, place = part_of(node, "operator").type, file.place(node)
    left, right = _part(node, "left", file), _part(node, "right", file)
    if sign in ("&&", "||"):
        return _logical(left, right, decisive=sign == "||")
    if part_of(node, "right").type != "nil":
        return lambda scope: operate(sign, left(scope), right(scope), place)
    is_error = _ERROR_VARIABLE.fullmatch(text_of(part_of(node, "left")))

    def compare(scope: Scope) -> Value:
        value = left(scope)
        # A provider whose start-up fails has no schema, so outside calls are taken to succeed.
        verdict = True if is_error and type(value) is Opaque else is_nil(value)
        return verdict if sign == "==" else negate(verdict)

    return compare


def _logical(left: Expression, right: Expression, decisive: bool) -> Expression:
    def decide(scope: Scope) -> Value:
        first = left(scope)
        if type(first) is not Opaque:
            return decisive if bool(first) is decisive else right(scope) or False
        second = right(scope)
        return decisive if type(second) is not Opaque and bool(second) is decisive else first

    return decide


def _sliced(node: Node, file: File) -> Expression:
    operand, place = _part(node, "operand", file), file.place(node)
    written = map(node.child_by_field_name, ("start", "end"))
    bounds = [compile_expression(bound, file) if bound else Constant(None) for bound in written]

    def cut(scope: Scope) -> Value:
        value, start, end = operand(scope), *(bound(scope) for bound in bounds)
        if unknown := first_opaque((value, start, end)):
            return derived(unknown)
        if not isinstance(start, int | None) or not isinstance(end, int | None):
            return Opaque(place)
        if type(value) is Slice:
            scope.frame.machine.budget.spend(place, len(value.items))
            kind = None if is_array(value) else value.type
            part = Slice(kind, value.items[start:end], value.born, value.unsure)
            whole, offset = value.cut_from or (value, 0)
            part.cut_from = whole, offset + (start or 0)
            return part
        return value[start:end] if type(value) is str else None

    return cut


def _composite(node: Node, file: File) -> Expression:
    kind = read_type(part_of(node, "type"), file)
    return compile_composite(part_of(node, "body"), kind, file, compile_expression)


def _closure(node: Node, file: File) -> Expression:
    code = Code(file, *node.byte_range, tuple(file.local_types.items()))
    return lambda scope: Function(code, scope)


def _inside(node: Node, file: File) -> Expression:
    return compile_expression(parts_of(node)[0], file)


_COMPILERS: dict[str, Compiler] = {
    **dict.fromkeys(
        ("identifier", "type_identifier", "package_identifier", "iota"), compile_identifier
    ),
    **dict.fromkeys(("selector_expression", "qualified_type"), _selector),
    **dict.fromkeys(("index_expression", "generic_type"), _index),
    **dict.fromkeys(("call_expression", "type_conversion_expression"), compile_call),
    **dict.fromkeys(
        (
            "parenthesized_expression",
            "type_assertion_expression",
            "type_instantiation_expression",
            "variadic_argument",
            "type_arguments",
            "type_elem",
        ),
        _inside,
    ),
    "unary_expression": _unary,
    "binary_expression": _binary,
    "slice_expression": _sliced,
    "composite_literal": _composite,
    "func_literal": _closure,
}
