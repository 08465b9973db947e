"""Statements and function bodies, compiled into Python closures."""

from collections.abc import Callable, Iterator
from functools import partial

from tree_sitter import Node

from changelint.platforms.provider.go import assignments
from changelint.platforms.provider.go.control import (
    Branch,
    Jump,
    Leave,
    Statement,
    choose,
    entries,
    repeat,
    run_block,
)
from changelint.platforms.provider.go.expressions import compile_call, compile_expression
from changelint.platforms.provider.go.files import File
from changelint.platforms.provider.go.operators import equal, is_nil
from changelint.platforms.provider.go.selection import is_a
from changelint.platforms.provider.go.syntax import UnfollowableError, part_of, parts_of, text_of
from changelint.platforms.provider.go.types import read_type
from changelint.platforms.provider.go.values import (
    Opaque,
    Scope,
    Value,
    first_opaque,
    stored,
)

# A loop that waits for an error from outside has no end here, since those are taken to be nil.
_MAX_ROUNDS = 1000
_ABORTS = (b"panic(", b"log.Fatal", b"log.Panic", b"os.Exit(", b"contract.Fail")
_ERRORS = ("errors.New", "fmt.Errorf")


def compile_statements(holder: Node, file: File) -> list[Statement]:
    return [_statement(node, file) for node in _written(holder)]


def _written(holder: Node) -> list[Node]:
    lists = [part for part in holder.named_children if part.type == "statement_list"]
    return [node for each in lists for node in parts_of(each)]


def _statement(node: Node | None, file: File) -> Statement:
    if node is None or node.type == "empty_statement":
        return lambda _: None
    return _COMPILERS.get(node.type, _unfollowable)(node, file)


def _unfollowable(node: Node, file: File) -> Statement:
    def give_up(scope: Scope) -> None:
        raise UnfollowableError

    return give_up


def _block(node: Node, file: File) -> Statement:
    statements = compile_statements(node, file)
    if any(each.type.endswith(("declaration", "labeled_statement")) for each in _written(node)):
        return lambda scope: run_block(statements, scope.nested())
    return statements[0] if len(statements) == 1 else partial(run_block, statements)


def _expression(node: Node, file: File) -> Statement:
    if file.data.startswith(_ABORTS, node.start_byte):
        return lambda _: Jump(Leave.FAIL)
    expression = compile_expression(parts_of(node)[0], file)

    def run(scope: Scope) -> None:
        expression(scope)

    return run


def _defer(node: Node, file: File) -> Statement:
    written = parts_of(node)[0]
    if written.type != "call_expression":
        return _unfollowable(node, file)
    call = compile_call(written, file, deferred=True)

    def put_off(scope: Scope) -> None:
        frame = scope.frame
        frame.deferred.append((call(scope), frame.machine.doubt))

    return put_off


def _return(node: Node, file: File) -> Statement:
    values = [compile_expression(part, file) for each in parts_of(node) for part in parts_of(each)]

    def leave(scope: Scope) -> Jump:
        frame = scope.frame
        results = [value(scope) for value in values]
        if not values:
            holders = ((scope.holder_of(name), name) for name in frame.result_names)
            results = [holder.slots[name] for holder, name in holders if holder]
        if results and type(results[-1]) is Opaque and results[-1].symbol in _ERRORS:
            return Jump(Leave.FAIL)
        frame.results.append(results[0] if len(results) == 1 else tuple(results))
        return Jump(Leave.RETURN)

    return leave


def _jump(node: Node, file: File) -> Statement:
    label = next(map(text_of, parts_of(node)), None)
    jump = Jump(Leave(node.type.removesuffix("_statement")), label)
    return lambda _: jump


def _label(node: Node) -> str | None:
    label = node.parent and node.parent.child_by_field_name("label")
    return text_of(label) if label else None


def _if(node: Node, file: File) -> Statement:
    written = [*map(node.child_by_field_name, ("initializer", "consequence", "alternative"))]
    start, then, otherwise = (_statement(each, file) for each in written)
    condition = compile_expression(part_of(node, "condition"), file)
    has_start = written[0] is not None

    def run(scope: Scope) -> Jump | None:
        if has_start:
            start(scope := scope.nested())
        verdict = condition(scope)
        if type(verdict) is not Opaque:
            return then(scope) if verdict else otherwise(scope)
        return choose([(verdict, partial(then, scope)), (True, partial(otherwise, scope))], scope)

    return run


def _switch(node: Node, file: File) -> Statement:
    start, label = _statement(node.child_by_field_name("initializer"), file), _label(node)
    written = node.child_by_field_name("value")
    subject = compile_expression(written, file) if written else lambda _: True
    aliases = [text_of(alias) for alias in parts_of(node.child_by_field_name("alias"))]
    cases = [case for case in parts_of(node) if case.type.endswith("_case")]
    bodies = [_block(case, file) for case in cases]
    tests = [_case_tests(case, file) for case in cases]
    default_last = sorted(range(len(cases)), key=lambda index: not tests[index])

    def run_case(index: int, scope: Scope) -> Jump | None:
        jump = bodies[index](scope)
        if jump and jump.kind is Leave.FALLTHROUGH and index + 1 < len(bodies):
            return run_case(index + 1, scope)
        return None if jump and jump.kind is Leave.BREAK and jump.label in (None, label) else jump

    def branches(scope: Scope) -> Iterator[Branch]:
        value = subject(scope)
        scope.slots |= dict.fromkeys(aliases, stored(value, scope.born))
        for index in default_last:
            verdicts = [test(scope, value) for test in tests[index]] or [True]
            yield True in verdicts or first_opaque(verdicts), partial(run_case, index, scope)

    def run(scope: Scope) -> Jump | None:
        start(scope := scope.nested())
        return choose(branches(scope), scope)

    return run


def _case_tests(case: Node, file: File) -> list[Callable[[Scope, Value], Value]]:
    def equals(node: Node) -> Callable[[Scope, Value], Value]:
        expected = compile_expression(node, file)
        return lambda scope, value: equal(value, expected(scope))

    def has_type(node: Node) -> Callable[[Scope, Value], Value]:
        if node.text == b"nil":
            return lambda _, value: is_nil(value)
        kind, unknown = read_type(node, file), Opaque(file.place(node))

        def test(scope: Scope, value: Value) -> Value:
            verdict = is_a(value, kind, unknown.place)
            return unknown if verdict is None else verdict

        return test

    types = [has_type(kind) for kind in case.children_by_field_name("type") if kind.is_named]
    return types or [equals(value) for value in parts_of(case.child_by_field_name("value"))]


def _for(node: Node, file: File) -> Statement:
    *clauses, block = parts_of(node)
    body, label, place = _block(block, file), _label(node), file.place(node)
    clause = clauses[0] if clauses else None
    is_range = clause is not None and clause.type == "range_clause"
    rounds = _range_rounds(clause, file) if clause and is_range else _counted_rounds(clause, file)
    return lambda scope: repeat(rounds(scope), body, label, scope, place)


def _range_rounds(clause: Node, file: File) -> Callable[[Scope], Iterator[Scope]]:
    subject, place = compile_expression(part_of(clause, "right"), file), file.place(clause)
    defines = any(child.type == ":=" for child in clause.children)
    names = parts_of(clause.child_by_field_name("left"))
    targets = [assignments.compile_target(name, place, defines) for name in names]

    def rounds(scope: Scope) -> Iterator[Scope]:
        for entry in entries(subject(scope), scope, place):
            inner = scope.nested()
            for target, value in zip(targets, entry, strict=False):
                target(inner, value)
            yield inner

    return rounds


def _counted_rounds(clause: Node | None, file: File) -> Callable[[Scope], Iterator[Scope]]:
    first, test, after = None, clause, None
    if clause is not None and clause.type == "for_clause":
        first, test, after = map(clause.child_by_field_name, ("initializer", "condition", "update"))
    start, update = _statement(first, file), _statement(after, file)
    condition = compile_expression(test, file) if test else lambda _: True

    def rounds(scope: Scope) -> Iterator[Scope]:
        machine = scope.frame.machine
        start(scope := scope.nested())
        era = machine.era
        for _ in range(_MAX_ROUNDS):
            if not (verdict := condition(scope)):
                return
            may_have_left = machine.doubt if machine.era != era else None
            if cause := first_opaque([verdict, may_have_left]):
                # The second round sees as opaque all that the first one changed.
                for _ in range(2):
                    machine.start_doubt(cause)
                    yield scope
                    update(scope)
                return
            yield scope
            # Each round has variables of its own, for the closures that it makes.
            update(scope := Scope(scope.slots.copy(), scope.parent, scope.frame, scope.born))
        raise UnfollowableError(f"{_MAX_ROUNDS:,} rounds of one loop")

    return rounds


_COMPILERS: dict[str, Callable[[Node, File], Statement]] = {
    "block": _block,
    "expression_statement": _expression,
    "defer_statement": _defer,
    "return_statement": _return,
    "if_statement": _if,
    "for_statement": _for,
    "labeled_statement": lambda node, file: _statement(next(iter(parts_of(node)[1:]), None), file),
    "type_declaration": assignments.compile_type_declaration,
    **dict.fromkeys(("break_statement", "continue_statement", "fallthrough_statement"), _jump),
    **dict.fromkeys(("expression_switch_statement", "type_switch_statement"), _switch),
    **dict.fromkeys(("var_declaration", "const_declaration"), assignments.compile_declaration),
    **dict.fromkeys(("inc_statement", "dec_statement"), assignments.compile_increment),
    **dict.fromkeys(
        ("assignment_statement", "short_var_declaration"), assignments.compile_assignment
    ),
}
