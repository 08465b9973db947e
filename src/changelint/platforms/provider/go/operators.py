"""Go's operators and conversions, on values that may be opaque."""

import math
import operator
from collections.abc import Callable
from copy import copy

from changelint.platforms.provider.go.types import ZERO_SCALARS, Named, SliceOf, Type, underlying
from changelint.platforms.provider.go.values import (
    Map,
    Opaque,
    Place,
    Slice,
    Struct,
    Value,
    derived,
    first_opaque,
)

# Only a description is longer, and of that it is enough to know that it is there.
MAX_LENGTH = 4000
_WORD = 2**64
_SCALARS = (str, int, float, bool)


def _divide(left: Value, right: Value) -> Value:
    return int(left / right) if type(left) is type(right) is int else left / right


_OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: +left * +right,
    "/": _divide,
    "%": lambda left, right: left - right * _divide(left, right),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "&^": lambda left, right: left & ~right,
    "<<": lambda left, right: left << min(right, 64),
    ">>": operator.rshift,
}


def operate(sign: str, left: Value, right: Value, place: Place) -> Value:
    if sign in ("==", "!="):
        return equal(left, right) if sign == "==" else negate(equal(left, right))
    if unknown := first_opaque((left, right)):
        return Opaque(unknown.place, present=True)
    try:
        result = _OPERATORS[sign](_or_zero(left, right), _or_zero(right, left))
    except (TypeError, ValueError, ArithmeticError):
        return Opaque(place)
    too_large = len(result) > MAX_LENGTH if type(result) is str else abs(result) > _WORD
    return Opaque(place, present=True) if too_large else result


def _or_zero(value: Value, other: Value) -> Value:
    """An unset field of an outside struct reads as None, whatever its type."""
    if value is None:
        return type(other)() if type(other) in _SCALARS else 0
    return value


def equal(left: Value, right: Value) -> Value:
    if type(left) is type(right) and type(left) in _SCALARS:
        return left == right
    if unknown := first_opaque((left, right)):
        both_named = type(left) is type(right) and left.arguments is right.arguments is None
        is_same = both_named and left.present and left.symbol and left.symbol == right.symbol
        return True if is_same else derived(unknown)
    if type(left) is type(right) is Struct:
        names = left.slots | right.slots
        results = [equal(left.slots.get(name), right.slots.get(name)) for name in names]
        return False not in results and (first_opaque(results) or True)
    return bool(_or_zero(left, right) == _or_zero(right, left))


def is_nil(value: Value) -> Value:
    if type(value) is Opaque:
        return not value.present and derived(value)
    return value is None


def negate(value: Value) -> Value:
    return derived(value) if type(value) is Opaque else not value


def converted(value: Value, kind: Type, era: int) -> Value:
    """`kind(value)`."""
    shape = underlying(kind)
    empty = ZERO_SCALARS.get(shape.name) if type(shape) is Named else None
    if type(value) is str and type(shape) is SliceOf:
        codes = (
            map(ord, value) if shape.element == Named("rune") else value.encode(errors="replace")
        )
        return Slice(kind, list(codes), era)
    if type(empty) is str and type(value) in (int, Slice):
        return _spelt(
            [value] if type(value) is int else [*value.items, *filter(None, [value.unsure])]
        )
    if type(empty) is int and type(value) is float and math.isfinite(value):
        return int(value)
    if type(value) in (Map, Slice, Struct):
        value = copy(value)
        value.type = kind
    return value


def _spelt(codes: list[Value]) -> Value:
    letters = (chr(code % 0x110000) for code in codes if type(code) is int)
    return first_opaque(codes) or "".join(letters)
