"""Functions on lists, sets and maps, and type conversions."""

import itertools
import math
from contextlib import suppress
from functools import partial

from changelint.model.values import Unknown
from changelint.platforms.terraform.language import operators
from changelint.platforms.terraform.language.constraints import ANY, Type, convert, unify
from changelint.platforms.terraform.language.functions.registry import Needs, anything, function
from changelint.platforms.terraform.language.functions.strings import characters
from changelint.platforms.terraform.language.unknowns import derive, is_never_blank
from changelint.platforms.terraform.language.values import (
    MAX_SIZE,
    REST,
    EvaluationError,
    List,
    Map,
    Set,
    TooLargeError,
    Value,
    boolean,
    equal,
    fingerprint,
    is_known,
    is_opaque,
    mapping,
    sequence,
    set_of,
    string,
    whole,
    without_repeats,
)

_LONGEST_UNKNOWN_SLICE = 256

_shaped = partial(function, needs=Needs.SHAPE)
_lenient = partial(function, needs=Needs.NOTHING)

for _kind in ("string", "number", "bool"):
    _lenient(f"to{_kind}")(partial(convert, target=Type(_kind)))
for _kind in ("list", "set", "map"):
    _lenient(f"to{_kind}")(partial(convert, target=Type(_kind, (ANY,))))
for _name in ("sensitive", "nonsensitive"):
    _lenient(_name)(anything)


def _ordered(value: Value) -> list[Value]:
    if isinstance(value, Set):
        raise EvaluationError("a set has no order")
    return sequence(value)


def _like(model: list[Value], elements: list[Value]) -> list[Value]:
    return elements if type(model) is list else List(elements)


@_shaped("length")
def _length(value: Value) -> Value:
    if isinstance(value, Set) and len(value) > 1 and not is_known(value):
        return derive("length", value)
    return len(characters(value) if type(value) is str else value)


@_lenient("lookup")
def _lookup(collection: Value, key: Value, *default: Value) -> Value:
    if type(key) is Unknown or type(collection) is Unknown:
        deciding = [part for part in (collection, key) if type(part) is Unknown]
        return derive("lookup", collection, key, *default, deciding=deciding)
    if string(key) in mapping(collection) or not default:
        return operators.index(collection, key)
    if REST in collection:
        return derive("lookup", collection[REST], key, *default, deciding=collection[REST])
    return default[0]


@_shaped("element", _ordered, whole)
def _element(elements: list[Value], position: int) -> Value:
    return elements[position % len(elements)]


@_shaped("merge")
def _merge(*maps: Value) -> Value:
    present = [mapping(each) for each in maps if each is not None]
    merged = {key: value for each in present for key, value in each.items()}
    return Map(merged) if present and all(type(each) is Map for each in present) else merged


@_shaped("concat", _ordered)
def _concat(first: list[Value], *others: list[Value]) -> Value:
    joined = list(itertools.chain(first, *others))
    if all(type(each) is List for each in (first, *others)):
        with suppress(EvaluationError):
            return List(unify(joined))
    return joined


@_shaped("flatten", sequence)
def _flatten(elements: list[Value]) -> Value:
    flat: list[Value] = []
    pending = elements[::-1]
    while pending:
        element = pending.pop()
        if isinstance(element, list):
            pending += element[::-1]
        elif type(element) is Unknown and not (element.fresh or is_never_blank(element)):
            # It may be a list itself.
            return derive("flatten", elements, deciding=element)
        else:
            flat.append(element)
    return flat


@_shaped("keys", mapping)
def _keys(entries: dict[str, Value]) -> Value:
    return List(sorted(entries)) if type(entries) is Map else sorted(entries)


@_shaped("values", mapping)
def _values(entries: dict[str, Value]) -> Value:
    ordered = [entries[key] for key in sorted(entries)]
    return List(ordered) if type(entries) is Map else ordered


@_shaped("zipmap", sequence)
def _zipmap(keys: list[Value], values: list[Value]) -> Value:
    if not is_known(keys):
        return derive("zipmap", keys, values, deciding=keys)
    pairs = zip(map(string, keys), values, strict=True)
    return dict(pairs) if type(values) is list else Map(pairs)


@_lenient("coalesce")
def _coalesce(*choices: Value) -> Value:
    for position, choice in enumerate(unify(list(choices))):
        if type(choice) is Unknown and not is_never_blank(choice):
            return derive("coalesce", *choices[position:], deciding=choice)
        if choice not in (None, ""):
            return choice
    raise ValueError


@_lenient("coalescelist")
def _coalescelist(*choices: Value) -> Value:
    for position, choice in enumerate(choices):
        if is_opaque(choice):
            return derive("coalescelist", *choices[position:], deciding=choice)
        if choice is not None and _ordered(choice):
            return choice
    raise ValueError


@_shaped("compact", sequence)
def _compact(elements: list[Value]) -> Value:
    kept = [element for element in elements if element not in (None, "")]
    if any(type(each) is Unknown and (each.fresh or not is_never_blank(each)) for each in kept):
        return derive("compact", kept)
    return convert(kept, Type("list", (Type("string"),)))


@function("distinct", sequence)
def _distinct(elements: list[Value]) -> Value:
    return without_repeats(unify(elements))


@_shaped("contains", sequence, anything)
def _contains(elements: list[Value], wanted: Value) -> Value:
    if type(wanted) is str and Unknown not in set(map(type, elements)):
        return wanted in elements
    if wanted not in elements and is_known([elements, wanted]):
        return False
    answers = [operators.equals(element, wanted) for element in elements]
    if True in answers or is_known(answers):
        return True in answers
    return derive("contains", elements, wanted)


@function("index", _ordered, anything)
def _index(elements: list[Value], wanted: Value) -> int:
    return [equal(element, wanted) for element in elements].index(True)


@_lenient("slice")
def _slice(elements: Value, start: Value, end: Value) -> Value:
    if not is_known([start, end]) or (type(elements) is Unknown and elements.fresh):
        return derive("slice", elements, start, end)
    positions = range(whole(start), whole(end))
    if type(elements) is Unknown and len(positions) <= _LONGEST_UNKNOWN_SLICE:
        # Modules take their first three zones like this, and count by the result.
        return List(operators.index(elements, position) for position in positions)
    if type(elements) is Unknown:
        return derive("slice", elements, start, end)
    if not 0 <= positions.start <= positions.stop <= len(_ordered(elements)):
        raise ValueError
    return _like(elements, elements[positions.start : positions.stop])


@_shaped("reverse", sequence)
def _reverse(elements: list[Value]) -> Value:
    return _like(elements, elements[::-1])


@_shaped("sort", sequence)
def _sort(elements: list[Value]) -> Value:
    if not is_known(elements):
        ordered = derive("sort", elements)
        return List(operators.index(ordered, position) for position in range(len(elements)))
    return List(sorted(map(string, elements)))


@_shaped("chunklist", sequence, whole)
def _chunklist(elements: list[Value], size: int) -> Value:
    if size < 0:
        raise ValueError
    elements, size = unify(elements), size or len(elements) or 1
    return List(List(elements[start : start + size]) for start in range(0, len(elements), size))


@_shaped("one", sequence)
def _one(elements: list[Value]) -> Value:
    (only,) = elements or [None]
    return only


@_shaped("anytrue", sequence)
def _anytrue(elements: list[Value]) -> Value:
    if any(each is not None and type(each) is not Unknown and boolean(each) for each in elements):
        return True
    return False if is_known(elements) else derive("anytrue", elements)


@_shaped("alltrue", sequence)
def _alltrue(elements: list[Value]) -> Value:
    """Unlike `anytrue`, it gives up at the first unknown."""
    for element in elements:
        if type(element) is Unknown:
            return derive("alltrue", elements)
        if element is None or not boolean(element):
            return False
    return True


@function("matchkeys", sequence)
def _matchkeys(values: list[Value], keys: list[Value], wanted: list[Value]) -> Value:
    marks = set(map(fingerprint, wanted))
    return List(value for value, key in zip(values, keys, strict=True) if fingerprint(key) in marks)


@function("transpose", mapping)
def _transpose(entries: dict[str, Value]) -> Value:
    result = Map()
    for key in sorted(entries):
        for element in sequence(entries[key]):
            result.setdefault(string(element), List()).append(key)
    return result


def _marked_sets(sets: tuple[list[Value], ...]) -> list[dict[str, Value]]:
    return [{fingerprint(e): e for e in each} for each in unify([List(unify(s)) for s in sets])]


@function("setunion", sequence)
def _setunion(*sets: list[Value]) -> Value:
    return set_of(element for each in _marked_sets(sets) for element in each.values())


@function("setintersection", sequence)
def _setintersection(*sets: list[Value]) -> Value:
    first, *others = _marked_sets(sets)
    return set_of(first[mark] for mark in first if all(mark in other for other in others))


@function("setsubtract", sequence)
def _setsubtract(*sets: list[Value]) -> Value:
    kept, removed = _marked_sets(sets)
    return set_of(kept[mark] for mark in kept if mark not in removed)


@_shaped("setproduct", sequence)
def _setproduct(*factors: list[Value]) -> Value:
    if len(factors) * math.prod(map(len, factors)) > MAX_SIZE:
        raise TooLargeError(f"it has more than {MAX_SIZE:,} elements")
    product = map(list, itertools.product(*map(unify, factors)))
    return set_of(product) if any(isinstance(each, Set) for each in factors) else List(product)
