"""Go's binary operators, on values that may be opaque."""

import operator
from collections.abc import Callable

from changelint.platforms.provider.go.values import (
    Opaque,
    Place,
    Struct,
    Value,
    derived,
    first_opaque,
)

MAX_LENGTH = 100_000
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
