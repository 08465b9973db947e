"""Functions on numbers."""

import math
from decimal import Decimal
from functools import partial, reduce

from changelint.platforms.terraform.language import operators
from changelint.platforms.terraform.language.functions.registry import function
from changelint.platforms.terraform.language.values import (
    List,
    Value,
    from_decimal,
    number,
    sequence,
    string,
    whole,
)

_LONGEST_RANGE = 1024
_MOST_DIGITS = 1024
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

function("abs", number)(abs)
function("ceil", number)(math.ceil)
function("floor", number)(math.floor)
function("max", number)(lambda *numbers: max(numbers))
function("min", number)(lambda *numbers: min(numbers))
function("signum", whole)(lambda value: (value > 0) - (value < 0))
function("pow", number)(lambda base, power: from_decimal(Decimal(math.pow(base, power))))
function("log", number)(lambda value, base: from_decimal(Decimal(math.log(value, base))))


@function("sum", sequence)
def _sum(numbers: list[Value]) -> Value:
    return reduce(partial(operators.binary, "+"), map(number, numbers))


@function("parseint", string, whole)
def _parseint(text: str, base: int) -> int:
    digits = text[1:] if text[:1] in "+-" else text
    if not 0 < len(digits) <= _MOST_DIGITS or not 2 <= base <= len(_DIGITS):
        raise ValueError
    values = map(_DIGITS[:base].index, digits.lower() if base <= 36 else digits)
    size = reduce(lambda total, digit: total * base + digit, values)
    return from_decimal(Decimal(-size if text[0] == "-" else size)).__floor__()


@function("range", number)
def _range(first: float, limit: float | None = None, step: float | None = None) -> Value:
    current, limit = (0, first) if limit is None else (first, limit)
    if step is None:
        step = -1 if limit < current else 1
    if step == 0 or (limit - current) * step < 0:
        raise ValueError
    result = List()
    while current < limit if step > 0 else current > limit:
        if len(result) == _LONGEST_RANGE:
            raise ValueError
        result.append(current)
        current = operators.binary("+", current, step)
    return result
