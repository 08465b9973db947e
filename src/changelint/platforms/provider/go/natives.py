"""How an outside function is modelled, and the models of Go's built-in ones."""

from collections.abc import Callable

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


def modelled(run: Callable[..., Value]) -> Native:
    """A model that needs the machine and the call's place. Odd arguments make it opaque."""

    def guarded(machine: Machine, place: Place, *arguments: Value) -> Value:
        try:
            return run(machine, place, *arguments)
        except (TypeError, ValueError, AttributeError, LookupError):
            return Opaque(place)

    return Native(guarded)


def pure(function: Callable[..., Value]) -> Native:
    """A model on plain Python values, whose result is opaque if any argument is."""

    def run(machine: Machine, place: Place, *arguments: Value) -> Value:
        result = function(*map(_plain, arguments))
        if isinstance(result, str | list) and len(result) > MAX_LENGTH:
            raise ValueError
        return Slice(None, result, machine.era) if type(result) is list else result

    guarded = modelled(run).run

    def present(machine: Machine, place: Place, *arguments: Value) -> Value:
        result = guarded(machine, place, *arguments)
        return Opaque(place, present=True) if type(result) is Opaque else result

    return Native(present)


def _plain(value: Value) -> Value:
    if type(value) is Slice and not value.unsure:
        return [_plain(item) for item in value.items]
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
    machine.step(len(items) // 100)
    return Slice(start.type, items, machine.era, start.unsure or tail.unsure)


def _make(machine: Machine, place: Place, kind: Value, size: Value = 0, *_: Value) -> Value:
    shape = underlying(kind) if isinstance(kind, Type) else None
    if type(shape) is MapOf:
        return Map(kind, {}, {}, machine.era)
    if type(shape) is not SliceOf or type(size) is not int or size > MAX_LENGTH:
        return Opaque(place, present=True)
    machine.step(size // 10)
    return Slice(kind, [zero(shape.element, place, machine.era) for _ in range(size)], machine.era)


def _new(machine: Machine, place: Place, kind: Value) -> Value:
    if type(kind) is Opaque and kind.symbol and kind.arguments is None:
        package, _, name = kind.symbol.rpartition(".")
        kind = place.file.type_named(package, name)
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
    "len": modelled(_len),
    "append": modelled(append),
    "make": modelled(_make),
    **dict.fromkeys(("new", NEW), modelled(_new)),
    "copy": modelled(copy_into),
    "delete": modelled(lambda machine, place, *arguments: machine.delete(*arguments, place)),
    "min": pure(min),
    "max": pure(max),
    "clear": modelled(_clear),
}
