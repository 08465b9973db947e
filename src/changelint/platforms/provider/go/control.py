"""Branches and loops, where the source may not show which way they go."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from changelint.platforms.provider.go.memory import one_of
from changelint.platforms.provider.go.types import ITERATOR
from changelint.platforms.provider.go.values import (
    Function,
    Map,
    Native,
    Opaque,
    Place,
    Scope,
    Slice,
    Value,
    derived,
)

if TYPE_CHECKING:
    from changelint.platforms.provider.go.machine import Machine


class Leave(Enum):
    RETURN = "return"
    BREAK = "break"
    CONTINUE = "continue"
    FALLTHROUGH = "fallthrough"
    # A panic, or the return of an error: no schema comes of this path.
    FAIL = "fail"


class Jump(NamedTuple):
    kind: Leave
    label: str | None = None
    # False when the statement may also end normally.
    certain: bool = True


Statement: TypeAlias = Callable[[Scope], Jump | None]
# A condition and what it guards. The condition is a bool or opaque.
Branch: TypeAlias = tuple[Value, Callable[[], Jump | None]]

_REACH = [Leave.FAIL, Leave.FALLTHROUGH, Leave.CONTINUE, Leave.BREAK, Leave.RETURN]


def farther(left: Jump | None, right: Jump | None) -> Jump | None:
    if left is None or right is None:
        return left or right
    return max(left, right, key=lambda jump: (_REACH.index(jump.kind), jump.label is not None))


def run_block(statements: list[Statement], scope: Scope) -> Jump | None:
    possible = None
    for statement in statements:
        jump = statement(scope)
        if jump is None:
            continue
        if jump.certain and possible is None:
            return jump
        if jump.certain and jump.kind is Leave.FAIL:
            return possible and possible._replace(certain=True)
        possible = farther(possible, jump)
        if jump.certain and possible:
            return possible._replace(certain=jump.kind is possible.kind)
    return possible


def choose(branches: Iterable[Branch], scope: Scope) -> Jump | None:
    """Run the first branch whose condition holds. Past an opaque condition, all run in doubt.

    If one of them may jump, the doubt stays on until the loop or call that the jump would leave.
    """
    machine = scope.frame.machine
    before = machine.doubt, machine.era
    cause, outcomes = None, []
    for condition, body in branches:
        if type(condition) is Opaque:
            cause = condition
        elif not condition:
            continue
        if cause is None:
            return body()
        machine.start_doubt(cause)
        outcomes.append(body())
        if condition is not cause:
            break
    else:
        outcomes.append(None)
    outcomes = [jump for jump in outcomes if jump is None or jump.kind is not Leave.FAIL]
    farthest = None
    for jump in outcomes:
        farthest = farther(farthest, jump)
    if farthest is None:
        machine.doubt, machine.era = before
        return None if outcomes else Jump(Leave.FAIL)
    return farthest._replace(certain=all(jump == farthest and jump.certain for jump in outcomes))


def repeat(
    rounds: Iterable[Scope], body: Statement, label: str | None, scope: Scope, place: Place
) -> Jump | None:
    machine = scope.frame.machine
    before = machine.doubt, machine.era
    possible, may_have_ended = None, False
    for inner in rounds:
        machine.budget.spend(place, place.end - place.start)
        at_start = machine.doubt, machine.era
        jump = body(inner)
        if jump is None:
            continue
        is_mine = jump.kind in (Leave.BREAK, Leave.CONTINUE) and jump.label in (None, label)
        if is_mine and jump.kind is Leave.CONTINUE:
            machine.doubt, machine.era = at_start
            continue
        if not is_mine:
            is_certain = jump.certain and not may_have_ended and at_start == before
            if is_certain or jump.kind is not Leave.FAIL:
                possible = farther(jump._replace(certain=is_certain), possible)
        if jump.certain:
            break
        may_have_ended = True
    if possible is None:
        machine.doubt, machine.era = before
    return possible


def entries(subject: Value, scope: Scope, place: Place) -> Iterator[tuple[Value, Value]]:
    """What `range` yields. One last round, in doubt, stands for all that is unknown."""
    machine = scope.frame.machine
    if type(subject) is Function:
        subject = iterated(machine, place, subject)
    unsure = subject.unsure if type(subject) in (Map, Slice) else None
    if type(subject) is Map:
        outer = machine.ranged_keys
        try:
            for key in list(subject.slots):
                if key in subject.slots:
                    machine.ranged_keys = outer | {key: subject.places[key]}
                    yield key, subject.slots[key]
        finally:
            machine.ranged_keys = outer
    elif type(subject) is Slice and subject.type is ITERATOR:
        yield from (item if type(item) is tuple else (item, None) for item in subject.items)
    elif type(subject) is Slice:
        yield from enumerate(subject.items)
    elif type(subject) is str:
        yield from enumerate(map(ord, subject))
    elif type(subject) is int:
        yield from ((index, None) for index in range(subject))
    elif subject is not None:
        unsure = subject if type(subject) is Opaque else Opaque(place)
    if unsure:
        machine.start_doubt(unsure)
        inner = [machine.lookup(each, unsure, place)[0] for each in unsure.candidates]
        yield derived(unsure), one_of(inner, unsure)


def iterated(machine: "Machine", place: Place, iterator: Function) -> Slice:
    """All that an iterator yields when nothing stops it."""
    result = Slice(ITERATOR, [], machine.era)

    def take(_machine: "Machine", _place: Place, *values: Value) -> bool:
        if machine.era == result.born:
            result.items.append(values[0] if len(values) == 1 else (*values, None, None)[:2])
        else:
            result.unsure = machine.doubt
        return True

    if type(outcome := machine.call(iterator, [Native(take)], place)) is Opaque:
        result.unsure = outcome
    return result
