"""Terraform's values: JSON, in which a list is a tuple and a dict an object unless marked."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, TypeAlias

from changelint.limits import NESTING
from changelint.model.values import Json, Unknown

Value: TypeAlias = Any

# In an object of which only some attributes are known, this key holds an unknown for the others.
REST = "\0rest"
MAX_SIZE = 1_000_000
MAX_TEXT = 16_000_000


class EvaluationError(Exception):
    """Terraform would fail here too. The message never quotes a value, which may be a secret."""


class ApproximateError(EvaluationError):
    """Raised by code that only comes close to Terraform's, which may be more lenient."""


class TooLargeError(Exception):
    """A value is past our limits. Unlike an evaluation error, `try` does not catch it."""


class List(list[Value]):
    __slots__ = ()


class Set(list[Value]):
    """Distinct elements in Terraform's order. Made by `set_of`."""

    __slots__ = ()


class Map(dict[str, Value]):
    __slots__ = ()


def set_of(elements: Iterable[Value]) -> Set:
    distinct = {fingerprint(element): element for element in elements}

    def order(mark: str) -> tuple[int, Value]:
        element = distinct[mark]
        if isinstance(element, str):
            return 0, element
        return (1, element) if isinstance(element, int | float) else (2, mark)

    return Set(distinct[mark] for mark in sorted(distinct, key=order))


def without_repeats(elements: Iterable[Value]) -> List:
    """In the order in which they are written, so that a path leads back to one."""
    return List({fingerprint(element): element for element in elements}.values())


def fingerprint(value: Value) -> str:
    """A text that is equal for equal values."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{key!r}:{fingerprint(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(fingerprint, value)) + "]"
    return f"<{value.origin}>" if type(value) is Unknown else repr(value)


def unknowns_in(value: Value) -> Iterator[Unknown]:
    pending = [value]
    while pending:
        value = pending.pop()
        if type(value) is str:
            continue
        if type(value) is Unknown:
            yield value
        elif isinstance(value, dict):
            pending += reversed(value.values())
        elif isinstance(value, list):
            pending += reversed(value)


def is_known(value: Value) -> bool:
    if not isinstance(value, (dict, list)):
        return type(value) is not Unknown
    return next(unknowns_in(value), None) is None


def is_opaque(value: Value) -> bool:
    """Whether not even the value's keys or length are known."""
    return type(value) is Unknown or (isinstance(value, dict) and REST in value)


def limit_text(characters: int) -> None:
    if characters > MAX_TEXT:
        raise TooLargeError(f"it has more than {MAX_TEXT:,} characters")


def bounded(value: Value) -> Value:
    size_of(value)
    return value


def size_of(value: Value) -> int:
    """Values share parts, so a few lines can describe more than any machine can walk."""
    if not isinstance(value, (dict, list)):
        return 0
    level, size = [value], 0
    for _ in range(NESTING):
        inner: list[Value] = []
        for part in level:
            if isinstance(part, (dict, list)):
                size += len(part)
                inner += part.values() if isinstance(part, dict) else part
            elif type(part) is str:
                size += len(part) * MAX_SIZE // MAX_TEXT
            if size > MAX_SIZE:
                raise TooLargeError(f"it has over {MAX_SIZE:,} elements or {MAX_TEXT:,} characters")
        if not (level := inner):
            return size
    raise TooLargeError(f"it nests deeper than {NESTING}")


def plain(value: Value) -> Json:
    if isinstance(value, dict):
        return {key: plain(child) for key, child in value.items()}
    return [plain(child) for child in value] if isinstance(value, list) else value


def equal(left: Value, right: Value) -> bool:
    """Equality includes the type: a list never equals a tuple."""
    if left is right or type(left) is not type(right):
        return left is right
    if isinstance(left, dict):
        return left.keys() == right.keys() and all(equal(left[key], right[key]) for key in left)
    if isinstance(left, (list, tuple)):
        return len(left) == len(right) and all(map(equal, left, right))
    return bool(left == right)


def entries(collection: Value) -> list[tuple[Value, Value]]:
    """Keys and values in the order of iteration."""
    if isinstance(collection, dict):
        return [(key, collection[key]) for key in sorted(collection)]
    if isinstance(collection, Set):
        return [(element, element) for element in collection]
    return list(enumerate(sequence(collection)))


def kind_of(value: Value) -> str:
    names = {str: "a string", bool: "a bool", int: "a number", float: "a number", Set: "a set"}
    if isinstance(value, dict):
        return "a map"
    return "null" if value is None else names.get(type(value), "a list")


def _mismatch(value: Value, wanted: str) -> EvaluationError:
    return EvaluationError(f"{wanted} is required, not {kind_of(value)}")


def from_decimal(exact: Decimal) -> int | float:
    if not exact.is_finite() or exact.adjusted() > 300:
        raise EvaluationError("the number is out of range")
    return int(exact) if exact == exact.to_integral_value() else float(exact)


def string(value: Value) -> str:
    if type(value) is str:
        return value
    if type(value) is bool:
        return "true" if value else "false"
    if type(value) is int:
        return str(value)
    if type(value) is float:
        return format(Decimal(repr(value)), "f")
    raise _mismatch(value, "a string")


def number(value: Value) -> int | float:
    if type(value) is int or type(value) is float:
        return value
    if type(value) is str and not value.strip("0123456789+-.eE"):
        try:
            return from_decimal(Decimal(value))
        except ArithmeticError:
            pass
    raise _mismatch(value, "a number")


def whole(value: Value) -> int:
    converted = number(value)
    if isinstance(converted, float):
        raise EvaluationError("a whole number is required")
    return converted


def boolean(value: Value) -> bool:
    if type(value) is bool:
        return value
    if value in ("true", "false", "1", "0"):
        return value in ("true", "1")
    raise _mismatch(value, "a bool")


def sequence(value: Value) -> list[Value]:
    if not isinstance(value, list):
        raise _mismatch(value, "a list")
    return value


def mapping(value: Value) -> dict[str, Value]:
    if not isinstance(value, dict):
        raise _mismatch(value, "a map")
    return value
