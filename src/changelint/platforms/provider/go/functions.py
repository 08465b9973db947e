"""A function's body, compiled: its parameters, its deferred calls and its results."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import TypeAlias

from tree_sitter import Node

from changelint.platforms.provider.go.control import run_block
from changelint.platforms.provider.go.files import Code, File
from changelint.platforms.provider.go.memory import either
from changelint.platforms.provider.go.statements import compile_statements
from changelint.platforms.provider.go.syntax import (
    UnfollowableError,
    names_of,
    part_of,
    parts_of,
    syntax_error,
    text_of,
)
from changelint.platforms.provider.go.types import read_type, type_parameters, zero
from changelint.platforms.provider.go.values import (
    Opaque,
    Place,
    Pointer,
    Scope,
    Value,
    gathered,
    pointee,
    stored,
)

# Takes a fresh scope, the receiver and the arguments.
Body: TypeAlias = Callable[[Scope, Value, Sequence[Value]], Value]


def compile_function(code: Code) -> Body:
    file, node = code.file, code.parse()
    if fault := syntax_error(node):
        file.refuse(fault)
        raise UnfollowableError
    file.local_types = dict(code.local_types)
    try:
        file.local_types.update(list(type_parameters(node, file)))
        return _body(node, file, code.place)
    finally:
        file.local_types = {}


def _body(node: Node, file: File, place: Place) -> Body:
    written = parts_of(part_of(node, "parameters"))
    if any("reflect.Value" in text_of(parameter) for parameter in written):
        return _reflecting(place)
    parameters = [
        (text_of(name), file.place(name)) for each in written for name in names_of(each) or [each]
    ]
    is_variadic = bool(written) and written[-1].type.startswith("variadic")
    receivers = [
        (text_of(name), part_of(receiver, "type").type == "pointer_type")
        for receiver in parts_of(node.child_by_field_name("receiver"))
        for name in names_of(receiver)
    ]
    results = {
        text_of(name): read_type(part_of(result, "type"), file)
        for result in parts_of(node.child_by_field_name("result"))
        if result.type == "parameter_declaration"
        for name in names_of(result)
    }
    statements = compile_statements(part_of(node, "body"), file)

    def run(scope: Scope, receiver: Value, arguments: Sequence[Value]) -> Value:
        frame, era = scope.frame, scope.born
        if is_variadic:
            fixed = len(parameters) - 1
            arguments = [*arguments[:fixed], gathered(arguments[fixed:], era)]
        for index, (name, where) in enumerate(parameters):
            is_given = index < len(arguments)
            scope.slots[name] = stored(arguments[index], era) if is_given else Opaque(where)
        for name, by_pointer in receivers:
            copies = type(receiver) is Pointer and not by_pointer
            scope.slots[name] = stored(pointee(receiver), era) if copies else receiver
        for name, kind in results.items():
            scope.slots[name] = zero(kind, place, era)
        frame.result_names = tuple(results)
        jump = run_block(statements, scope)
        if len(frame.results) == 1:
            result = frame.results[0]
        elif frame.results:
            cause = frame.machine.doubt or Opaque(place)
            result = reduce(partial(either, cause=cause), frame.results)
        else:
            result = Opaque(place) if jump else None
        return _after_deferred(scope, result) if frame.deferred else result

    return run


def _reflecting(place: Place) -> Body:
    """What reflection can reach became unknown when it was handed over."""

    def run(scope: Scope, receiver: Value, arguments: Sequence[Value]) -> Value:
        return scope.frame.machine.give_up((receiver, *arguments), place)

    return run


def _after_deferred(scope: Scope, result: Value) -> Value:
    """Deferred calls see the results that have names, and may change them."""
    frame, names = scope.frame, scope.frame.result_names
    values = result if type(result) is tuple else (result,)
    if is_named := len(values) == len(names):
        scope.slots.update(zip(names, values, strict=True))
    for call, doubt in reversed(frame.deferred):
        if doubt:
            frame.machine.start_doubt(doubt)
        call()
    if not is_named:
        return result
    return scope.slots[names[0]] if len(names) == 1 else tuple(map(scope.slots.get, names))
