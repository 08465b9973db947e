"""Operators and indexing."""

import operator
from collections.abc import Callable
from decimal import Context, Decimal

from changelint.model.values import Unknown
from changelint.platforms.terraform.language.unknowns import (
    derive,
    is_attribute,
    is_never_blank,
    known_start,
)
from changelint.platforms.terraform.language.values import (
    REST,
    EvaluationError,
    Set,
    Value,
    boolean,
    equal,
    from_decimal,
    is_known,
    kind_of,
    number,
    string,
    whole,
)

# Terraform computes with 512 bits, so 0.1 + 0.2 prints as 0.3.
_EXACT = Context(prec=155)
_ARITHMETIC = {
    "+": _EXACT.add,
    "-": _EXACT.subtract,
    "*": _EXACT.multiply,
    "/": _EXACT.divide,
    "%": _EXACT.remainder,
}
_ORDER: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def unary(symbol: str, operand: Value) -> Value:
    if type(operand) is Unknown:
        return derive(symbol, operand)
    return not boolean(operand) if symbol == "!" else -number(operand)


def binary(symbol: str, left: Value, right: Value) -> Value:
    if symbol in ("==", "!="):
        result = equals(left, right)
        return result if symbol == "==" else unary("!", result)
    if type(left) is Unknown or type(right) is Unknown:
        return derive(symbol, left, right)
    if symbol in _ORDER:
        return _ORDER[symbol](number(left), number(right))
    try:
        exact = _ARITHMETIC[symbol](Decimal(repr(number(left))), Decimal(repr(number(right))))
    except ArithmeticError:
        raise EvaluationError("division by zero") from None
    return from_decimal(exact)


def equals(left: Value, right: Value) -> bool | Unknown:
    for one, other in ((left, right), (right, left)):
        if type(one) is not Unknown:
            if other is None:
                return one is None
        elif _is_ruled_out(one, other):
            return False
        elif other is None and one.fresh and not is_attribute(one):
            # A plan knows of many results that they are not null before it knows their value.
            return derive("==", one, None, deciding=[], reason=one.reason)
    if is_known(left) and is_known(right):
        return equal(left, right)
    if isinstance(left, list) and type(right) is list and len(left) != len(right):
        return False
    return derive("==", left, right)


def _is_ruled_out(unknown: Unknown, value: Value) -> bool:
    if value in (None, ""):
        return is_never_blank(unknown)
    return type(value) is str and not value.startswith(known_start(unknown))


def index(collection: Value, key: Value) -> Value:
    if type(collection) is Unknown:
        return derive("index", collection, key)
    if type(key) is Unknown:
        return derive("index", collection, key, deciding=key)
    if isinstance(collection, dict):
        name = string(key)
        if name in collection:
            return collection[name]
        if REST in collection:
            return derive("index", collection[REST], name)
        raise EvaluationError("the map or object has no such key")
    if not isinstance(collection, list) or isinstance(collection, Set):
        raise EvaluationError(f"{kind_of(collection)} has no attributes or indexes")
    position = whole(key)
    if not 0 <= position < len(collection):
        raise EvaluationError("the index is out of range")
    return collection[position]
