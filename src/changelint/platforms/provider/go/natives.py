"""How an outside function is modelled, and the models of Go's built-in ones."""

from collections.abc import Callable
from math import prod

from changelint.platforms.provider.go.budget import ITEM
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.operators import MAX_LENGTH
from changelint.platforms.provider.go.syntax import NEW
from changelint.platforms.provider.go.types import MapOf, SliceOf, Type, underlying, zero
from changelint.platforms.provider.go.values import (
    Map,
    Native,
    Opaque,
    Place,
    Pointer,
    Slice,
    Struct,
    Value,
    derived,
    gathered,
)

# Of a text that a model could make of its arguments.
_LARGEST = 10_000_000


def modelled(run: Callable[..., Value], *, is_quick: bool = False) -> Native:
    """A model that needs the machine and the call's place. Odd arguments make it opaque.

    Unless it is quick, it is taken to go through each map and slice that it is given.
    """

    def guarded(machine: Machine, place: Place, *arguments: Value) -> Value:
        if not is_quick:
            machine.budget.spend(place, ITEM * sum(map(_count, arguments)))
        try:
            return run(machine, place, *arguments)
        except (TypeError, ValueError, AttributeError, LookupError, ArithmeticError):
            return Opaque(place)

    return Native(guarded)


def _count(value: Value) -> int:
    return len(value.slots if type(value) is Map else value.items if type(value) is Slice else ())


def pure(function: Callable[..., Value]) -> Native:
    """A model on plain Python values, whose result is opaque if any argument is."""

    def run(machine: Machine, place: Place, *arguments: Value) -> Value:
        try:
            plain = [*map(_plain, arguments)]
            sizes = sorted(len(str(each)) for each in plain)
            machine.budget.spend(place, sum(sizes))
            result = function(*plain) if prod(sizes[-2:]) < _LARGEST else None
        except (TypeError, ValueError, LookupError, ArithmeticError):
            result = None
        if result is None or (type(result) is str and len(result) > MAX_LENGTH):
            return Opaque(place, present=True)
        return Slice(None, result, machine.era) if type(result) is list else result

    return modelled(run, is_quick=True)


def _plain(value: Value) -> Value:
    if type(value) is Slice and not value.unsure and {*map(type, value.items)} <= {str, int}:
        return list(value.items)
    if not isinstance(value, str | int | float | None):
        raise TypeError
    return value


def _len(machine: Machine, place: Place, value: Value) -> Value:
    if type(value) is Opaque or (type(value) in (Map, Slice) and value.unsure):
        return derived(value if type(value) is Opaque else value.unsure)
    if type(value) is Map:
        return len(value.slots)
    return len(value.items if type(value) is Slice else (value or "").encode())


def append(machine: Machine, place: Place, start: Value, *added: Value) -> Value:
    tail = gathered(added, machine.era)
    if type(start) is Opaque:
        return Slice(None, tail.items, machine.era, start)
    start = start or Slice(None, [], machine.era)
    items = start.items + tail.items
    machine.budget.spend(place, len(items))
    return Slice(start.type, items, machine.era, start.unsure or tail.unsure)


def _make(machine: Machine, place: Place, kind: Value, size: Value = 0, *_: Value) -> Value:
    shape = underlying(kind) if isinstance(kind, Type) else None
    if type(shape) is MapOf:
        return Map(kind, {}, {}, machine.era)
    if type(shape) is not SliceOf or type(size) is not int:
        return Opaque(place, present=True)
    machine.budget.spend(place, ITEM * max(size, 0))
    return Slice(kind, [zero(shape.element, place, machine.era) for _ in range(size)], machine.era)


def _new(machine: Machine, place: Place, kind: Value) -> Value:
    value = zero(kind, place, machine.era) if isinstance(kind, Type) else kind
    return Pointer(value) if type(value) is Struct else value


def copy_into(machine: Machine, place: Place, target: Value, source: Value) -> None:
    if type(source) is Opaque:
        machine.write_index(target, source, None, place)
    elif type(source) is Slice:
        for index, item in enumerate(source.items):
            machine.write_index(target, index, item, place)
    elif source is not None:
        for key, value in list(source.slots.items()):
            machine.write_index(target, key, value, source.places[key])
    if type(source) in (Map, Slice) and source.unsure:
        machine.write_index(target, source.unsure, None, place)


def _clear(machine: Machine, place: Place, value: Value) -> None:
    if type(value) is not Map:
        machine.escape(value, Opaque(place))
        return
    for key in list(value.slots):
        machine.delete(value, key, place)


BUILT_IN: dict[str, Value] = {
    "len": modelled(_len, is_quick=True),
    "append": modelled(append, is_quick=True),
    "make": modelled(_make),
    **dict.fromkeys(("new", NEW), modelled(_new)),
    "copy": modelled(copy_into),
    "delete": modelled(
        lambda machine, place, *arguments: machine.delete(*arguments, place), is_quick=True
    ),
    "min": pure(min),
    "max": pure(max),
    "clear": modelled(_clear),
}
