"""The parts of Go's standard library that schemas are built with."""

import json
import re
from collections.abc import Callable
from functools import cache, cmp_to_key
from itertools import pairwise

from changelint.platforms.provider.go.control import iterated
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.natives import BUILT_IN, append, copy_into, modelled, pure
from changelint.platforms.provider.go.operators import equal
from changelint.platforms.provider.go.types import ITERATOR, Type
from changelint.platforms.provider.go.values import (
    Function,
    Map,
    Native,
    Opaque,
    Place,
    Rest,
    Slice,
    Value,
    first_opaque,
    pointee,
)

_VERB = re.compile(r"%(?:\[(\d+)\])?(0?\d?)(.)", re.S)


def _clone(machine: Machine, place: Place, value: Value) -> Value:
    if type(value) is Map:
        return Map(value.type, dict(value.slots), dict(value.places), machine.era, value.unsure)
    if type(value) is Slice:
        return Slice(value.type, list(value.items), machine.era, value.unsure)
    return value


def _listing(part: Callable[[Value, Value], Value], kind: Type | None = ITERATOR) -> Native:
    """A part of each key and value of a map, or of each index and item of a slice."""

    def run(machine: Machine, place: Place, subject: Value) -> Value:
        subject = subject or Slice(None, [], machine.era)
        if type(subject) is Function:
            subject = iterated(machine, place, subject)
        pairs = subject.slots.items() if type(subject) is Map else enumerate(subject.items)
        return Slice(kind, [part(*pair) for pair in pairs], machine.era, subject.unsure)

    return modelled(run)


def _key(key: Value, _: Value) -> Value:
    return key


def _value(_: Value, value: Value) -> Value:
    return value


def _concat(machine: Machine, place: Place, *parts: Value) -> Value:
    result = None
    for part in filter(None, parts):
        items = part.items if type(part) is Slice else []
        unsure = part.unsure if type(part) is Slice else part
        result = append(machine, place, result, *items, *([Rest(unsure)] if unsure else []))
    return result


def _contains(machine: Machine, place: Place, subject: Value, wanted: Value) -> Value:
    return _any(machine, place, subject, Native(lambda _machine, _place, item: equal(item, wanted)))


def _sort(machine: Machine, place: Place, items: Value) -> None:
    if items and not first_opaque(items.items):
        items.items.sort()


def _sort_by_index(machine: Machine, place: Place, subject: Value, less: Value) -> None:
    def compare(*indexes: int) -> int:
        if type(verdict := machine.call(less, indexes, place)) is not bool:
            raise TypeError
        return -verdict

    items = subject.items
    items[:] = [items[index] for index in sorted(range(len(items)), key=cmp_to_key(compare))]


def _any(machine: Machine, place: Place, subject: Value, wanted: Value) -> Value:
    verdicts = [machine.call(wanted, [item], place) for item in subject.items] if subject else []
    return True in verdicts or first_opaque([*verdicts, subject and subject.unsure]) or False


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


def _sprint(*values: Value) -> str:
    """A space goes between two values of which neither is a string."""
    gaps = ("" if str in map(type, pair) else " " for pair in pairwise(("", *values)))
    return "".join(gap + _shown(value) for gap, value in zip(gaps, values, strict=True))


def _sprintf(template: str, *arguments: Value) -> str:
    position = 0

    def fill(verb: re.Match[str]) -> str:
        nonlocal position
        index, width, letter = verb.groups()
        if letter == "%":
            return letter
        position = int(index) if index else position + 1
        # `%s` of a number is the work of its `String` method.
        if letter not in "svdtq" or (letter in "sq" and type(arguments[position - 1]) is not str):
            raise ValueError
        shown = _shown(arguments[position - 1])
        shown = json.dumps(shown) if letter == "q" else shown
        return shown.rjust(int(width or 0), "0" if width.startswith("0") else " ")

    return _VERB.sub(fill, template)


SYMBOLS: dict[str, Value] = {
    **BUILT_IN,
    "fmt.Sprintf": pure(_sprintf),
    "fmt.Sprint": pure(_sprint),
    "cmp.Or": pure(lambda *values: next(filter(None, values), values[-1])),
    **{f"math.MaxInt{bits or ''}": 2 ** ((bits or 64) - 1) - 1 for bits in (0, 8, 16, 32, 64)},
    **{
        f"{package}.{name}": model
        for package, listed in (("maps", ITERATOR), ("exp/maps", None))
        for name, model in {
            **dict.fromkeys(("All", "Clone"), modelled(_clone)),
            **dict.fromkeys(("Copy", "Insert"), modelled(copy_into)),
            "DeleteFunc": modelled(_without),
            "Keys": _listing(_key, listed),
            "Values": _listing(_value, listed),
        }.items()
    },
    "slices.All": _listing(_value, None),
    "slices.Clone": modelled(_clone),
    "slices.Collect": _listing(_value, None),
    "slices.Concat": modelled(_concat),
    "slices.Contains": modelled(_contains),
    "slices.ContainsFunc": modelled(_any),
    "slices.Delete": pure(lambda items, start, end: items[:start] + items[end:]),
    "slices.DeleteFunc": modelled(_without),
    "slices.Index": pure(lambda items, wanted: items.index(wanted) if wanted in items else -1),
    "slices.Insert": pure(lambda items, at, *added: [*items[:at], *added, *items[at:]]),
    "slices.Reverse": modelled(lambda _machine, _place, subject: subject.items.reverse()),
    "slices.Sort": modelled(_sort),
    "slices.Sorted": pure(sorted),
    "slices.Values": _listing(_value),
    **dict.fromkeys(("sort.Slice", "sort.SliceStable"), modelled(_sort_by_index)),
    **dict.fromkeys(("sort.Strings", "sort.Ints"), modelled(_sort)),
    **dict.fromkeys(("strconv.Itoa", "strconv.FormatBool"), pure(_shown)),
    "strings.Contains": pure(str.__contains__),
    "strings.Cut": pure(_cut),
    "strings.CutPrefix": pure(lambda text, end: (text.removeprefix(end), text.startswith(end))),
    "strings.CutSuffix": pure(lambda text, end: (text.removesuffix(end), text.endswith(end))),
    "strings.EqualFold": pure(lambda left, right: left.casefold() == right.casefold()),
    "strings.HasPrefix": pure(str.startswith),
    "strings.HasSuffix": pure(str.endswith),
    "strings.Fields": pure(str.split),
    "strings.Index": pure(str.find),
    "strings.LastIndex": pure(str.rfind),
    "strings.Join": pure(lambda items, separator: separator.join(items or ())),
    "strings.Replace": pure(str.replace),
    "strings.ReplaceAll": pure(str.replace),
    "strings.Split": pure(str.split),
    "strings.SplitN": pure(lambda text, separator, most: text.split(separator, most - 1)),
    "strings.ToLower": pure(str.lower),
    "strings.ToUpper": pure(str.upper),
    "strings.Trim": pure(str.strip),
    "strings.TrimLeft": pure(str.lstrip),
    "strings.TrimRight": pure(str.rstrip),
    "strings.TrimPrefix": pure(str.removeprefix),
    "strings.TrimSpace": pure(str.strip),
    "strings.TrimSuffix": pure(str.removesuffix),
    "sync.Once.Do": modelled(_do_once),
    **dict.fromkeys(("sync.OnceFunc", "sync.OnceValue", "sync.OnceValues"), modelled(_once_value)),
    "unicode.ToUpper": pure(lambda rune: ord(chr(rune).upper())),
    "unicode.ToLower": pure(lambda rune: ord(chr(rune).lower())),
}
