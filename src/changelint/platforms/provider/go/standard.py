"""Go's built-in functions, and the parts of its standard library that schemas are built with."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.operators import MAX_LENGTH, equal
from changelint.platforms.provider.go.syntax import NEW
from changelint.platforms.provider.go.types import MapOf, SliceOf, Type, underlying, zero
from changelint.platforms.provider.go.values import (
    Map,
    Native,
    Opaque,
    Place,
    Pointer,
    Rest,
    Slice,
    Struct,
    Value,
    derived,
    first_opaque,
    gathered,
    pointee,
)

_VERB = re.compile(r"%(?:\[(\d+)\])?(0?\d?)(.)", re.S)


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


def _append(machine: Machine, place: Place, start: Value, *added: Value) -> Value:
    tail = gathered(added, machine.era)
    if type(start) is Opaque:
        return replace(tail, unsure=start)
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


def _copy(machine: Machine, place: Place, target: Value, source: Value) -> None:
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


def _clone(machine: Machine, place: Place, value: Value) -> Value:
    if type(value) is Map:
        return Map(value.type, dict(value.slots), dict(value.places), machine.era, value.unsure)
    if type(value) is Slice:
        return Slice(value.type, list(value.items), machine.era, value.unsure)
    return value


def _keys(machine: Machine, place: Place, value: Value) -> Value:
    return Slice(None, list(value.slots), machine.era, value.unsure)


def _concat(machine: Machine, place: Place, *parts: Value) -> Value:
    result = None
    for part in filter(None, parts):
        items = part.items if type(part) is Slice else []
        unsure = part.unsure if type(part) is Slice else part
        result = _append(machine, place, result, *items, *([Rest(unsure)] if unsure else []))
    return result


def _contains(machine: Machine, place: Place, items: Value, wanted: Value) -> Value:
    verdicts = [equal(item, wanted) for item in items.items] if items else []
    return True in verdicts or first_opaque([*verdicts, items and items.unsure]) or False


def _sort(machine: Machine, place: Place, items: Value) -> None:
    if items and not first_opaque(items.items):
        items.items.sort()


def _without(machine: Machine, place: Place, subject: Value, unwanted: Value) -> Value:
    """DeleteFunc of both `maps` and `slices`."""
    if type(subject) is Slice:
        verdicts = [machine.call(unwanted, [item], place) for item in subject.items]
        kept = [item for item, verdict in zip(subject.items, verdicts, strict=True) if not verdict]
        return Slice(subject.type, kept, machine.era, subject.unsure or first_opaque(verdicts))
    for key, value in list(subject.slots.items()):
        if verdict := machine.call(unwanted, [key, value], place):
            if type(verdict) is Opaque:
                with machine.doubting(verdict):
                    machine.delete(subject, key, place)
            else:
                machine.delete(subject, key, place)
    return None


def _do_once(machine: Machine, place: Place, once: Value, function: Value) -> None:
    if not pointee(once).slots:
        pointee(once).slots["done"] = True
        machine.call(function, (), place)


def _once_value(machine: Machine, place: Place, function: Value) -> Native:
    result = cache(lambda: machine.call(function, (), place))
    return Native(lambda *_: result())


def _cut(text: str, separator: str) -> tuple[str, str, bool]:
    before, found, after = text.partition(separator)
    return before, after, bool(found)


def _shown(value: Value) -> str:
    if type(value) not in (str, int, bool):
        raise TypeError
    return value if type(value) is str else json.dumps(value)


def _sprintf(template: str, *arguments: Value) -> str:
    position = 0

    def fill(verb: re.Match[str]) -> str:
        nonlocal position
        index, width, letter = verb.groups()
        if letter == "%":
            return letter
        position = int(index) if index else position + 1
        if letter not in "svdtq":
            raise ValueError
        shown = _shown(arguments[position - 1])
        shown = json.dumps(shown) if letter == "q" else shown
        return shown.rjust(int(width or 0), "0" if width.startswith("0") else " ")

    return _VERB.sub(fill, template)


SYMBOLS: dict[str, Value] = {
    "len": modelled(_len),
    "append": modelled(_append),
    "make": modelled(_make),
    **dict.fromkeys(("new", NEW), modelled(_new)),
    "copy": modelled(_copy),
    "delete": modelled(lambda machine, place, *arguments: machine.delete(*arguments, place)),
    "min": pure(min),
    "max": pure(max),
    "fmt.Sprintf": pure(_sprintf),
    "fmt.Sprint": pure(_shown),
    "maps.All": modelled(_clone),
    "maps.Clone": modelled(_clone),
    "maps.Copy": modelled(_copy),
    "maps.DeleteFunc": modelled(_without),
    "maps.Insert": modelled(_copy),
    "maps.Keys": modelled(_keys),
    "slices.Clone": modelled(_clone),
    "slices.Collect": modelled(_clone),
    "slices.Concat": modelled(_concat),
    "slices.Contains": modelled(_contains),
    "slices.Delete": pure(lambda items, start, end: items[:start] + items[end:]),
    "slices.DeleteFunc": modelled(_without),
    "slices.Index": pure(lambda items, wanted: items.index(wanted) if wanted in items else -1),
    "slices.Sort": modelled(_sort),
    "slices.Sorted": pure(sorted),
    "sort.Strings": modelled(_sort),
    "strconv.Itoa": pure(_shown),
    "strings.Contains": pure(str.__contains__),
    "strings.Cut": pure(_cut),
    "strings.EqualFold": pure(lambda left, right: left.casefold() == right.casefold()),
    "strings.HasPrefix": pure(str.startswith),
    "strings.HasSuffix": pure(str.endswith),
    "strings.Fields": pure(str.split),
    "strings.Join": pure(lambda items, separator: separator.join(items or ())),
    "strings.Replace": pure(str.replace),
    "strings.ReplaceAll": pure(str.replace),
    "strings.Split": pure(str.split),
    "strings.ToLower": pure(str.lower),
    "strings.ToUpper": pure(str.upper),
    "strings.Trim": pure(str.strip),
    "strings.TrimPrefix": pure(str.removeprefix),
    "strings.TrimSpace": pure(str.strip),
    "strings.TrimSuffix": pure(str.removesuffix),
    "sync.Once.Do": modelled(_do_once),
    "sync.OnceValue": modelled(_once_value),
    "unicode.ToLower": pure(lambda rune: ord(chr(rune).lower())),
}
