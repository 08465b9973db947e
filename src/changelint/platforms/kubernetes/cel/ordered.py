"""Quantities and semantic versions. In CEL each is a map that is equal for equal values."""

import re
from fractions import Fraction

from changelint.model.values import Json
from changelint.platforms.kubernetes.quantities import ONE, parse_quantity

_NUMBER = "0|[1-9][0-9]{0,18}"
_LABEL = f"(?:{_NUMBER}|[0-9]*[-A-Za-z][-0-9A-Za-z]*)"
_VERSION = re.compile(
    rf"({_NUMBER})\.({_NUMBER})\.({_NUMBER})"
    rf"(?:-({_LABEL}(?:\.{_LABEL})*))?(?:\+[-0-9A-Za-z]+(?:\.[-0-9A-Za-z]+)*)?"
)


def quantity(text: str) -> Json:
    if text != text.strip() or not (parsed := parse_quantity(text)):
        raise ValueError("the string is not a quantity")
    return _quantity(Fraction(parsed.nanos, ONE))


def _quantity(amount: Fraction) -> Json:
    return {"quantity": str(amount)}


def _amount(value: Json) -> Fraction:
    return Fraction(value if type(value) is int else value["quantity"])


def add(left: Json, right: Json) -> Json:
    return _quantity(_amount(left) + _amount(right))


def sub(left: Json, right: Json) -> Json:
    return _quantity(_amount(left) - _amount(right))


def sign(value: Json) -> int:
    return (_amount(value) > 0) - (_amount(value) < 0)


def is_integer(value: Json) -> bool:
    amount = _amount(value)
    return amount.denominator == 1 and -(2**63) <= amount < 2**63


def as_integer(value: Json) -> int:
    if not is_integer(value):
        raise ValueError("the quantity is not a whole number")
    return int(_amount(value))


def as_float(value: Json) -> float:
    return float(_amount(value))


def semver(text: str, lenient: bool = False) -> Json:
    if not (parts := _VERSION.fullmatch(_completed(text) if lenient else text)):
        raise ValueError("the string is not a semantic version")
    return {"release": list(map(int, parts.groups()[:3])), "preview": parts[4] or ""}


def _completed(text: str) -> str:
    """Without a `v` or leading zeros, and with all three numbers."""
    parts = [re.sub("^0+(?=[0-9])", "", part) for part in text.removeprefix("v").split(".", 2)]
    return ".".join([*parts, "0", "0"][:3])


def major(version: Json) -> Json:
    return version["release"][0]


def minor(version: Json) -> Json:
    return version["release"][1]


def patch(version: Json) -> Json:
    return version["release"][2]


def _rank(value: Json) -> Json:
    if "quantity" in value:
        return _amount(value)
    labels = [
        (0, int(label)) if label.isdecimal() else (1, label)
        for label in value["preview"].split(".")
    ]
    return value["release"], not value["preview"], labels


def compare(left: Json, right: Json) -> int:
    return is_greater(left, right) - is_less(left, right)


def is_less(left: Json, right: Json) -> bool:
    return bool(_rank(left) < _rank(right))


def is_greater(left: Json, right: Json) -> bool:
    return is_less(right, left)
