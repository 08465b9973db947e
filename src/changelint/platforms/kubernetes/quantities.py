"""Resource quantities such as `500m` and `1.5Gi`: their value, and how the server spells them."""

import math
import re
from functools import lru_cache
from typing import Literal, NamedTuple

_QUANTITY = (
    r"(?P<sign>[+-]?)(?P<whole>[0-9]{0,99})(?:\.(?P<fraction>[0-9]{0,99}))?"
    r"(?:[eE](?P<exponent>[+-]?[0-9]{1,3})|(?P<suffix>[KMGTPE]i|[numkMGTPE])?)"
)
_BINARY = {f"{prefix}i": 10 * power for power, prefix in enumerate("KMGTPE", start=1)}
_DECIMAL = {prefix: 3 * power for power, prefix in enumerate([*"num", "", *"kMGTPE"], start=-3)}
_PREFIXES = {exponent: prefix for prefix, exponent in _DECIMAL.items()}
# The server keeps nine decimal places.
ONE = 10**9
_LARGEST_BINARY = (2**63 - 1) * ONE

Notation = Literal["binary", "decimal", "exponent"]


class Quantity(NamedTuple):
    nanos: int
    notation: Notation
    # The written text, where the server takes it for canonical and keeps it.
    kept: str = ""

    def rounded(self, digits: int) -> "Quantity":
        """Rounded away from zero to so many decimal places."""
        unit = 10 ** max(9 - digits, 0)
        nanos = _divided(self.nanos, unit) * unit
        return self if nanos == self.nanos else Quantity(nanos, self.notation)

    def stored(self) -> str:
        """As the server prints it: in the written notation, with no fraction."""
        return self.kept or _spell(self.nanos, self.notation)

    def canonical(self) -> str:
        """The shortest spelling, which is the same for all quantities of one value."""
        return min(_spell(self.nanos, "binary"), _spell(self.nanos, "decimal"), key=len)


def parse_quantity(written: object) -> Quantity | None:
    return _parse(_as_text(written))


@lru_cache(maxsize=1024)
def _parse(text: str) -> Quantity | None:
    if not text or not (parts := re.fullmatch(_QUANTITY, text)):
        return None
    fraction, suffix = parts["fraction"] or "", parts["suffix"] or ""
    digits = (parts["whole"].lstrip("0") or "0") + fraction
    number = int(parts["sign"] + digits)
    if suffix in _BINARY:
        power = _BINARY[suffix]
        nanos = _divided(number * 2**power * ONE, 10 ** len(fraction))
        keeps = not fraction and len(digits) < 15 - power * 3 // 10 and number % 8 != 0
        return Quantity(max(-_LARGEST_BINARY, min(nanos, _LARGEST_BINARY)), "binary", text * keeps)
    scale = int(parts["exponent"] or _DECIMAL[suffix]) - len(fraction)
    nanos = _divided(number * 10 ** max(scale + 9, 0), 10 ** max(-scale - 9, 0))
    keeps = (
        scale % 3 == 0
        and scale >= -9
        and len(digits) <= 18
        and not digits.startswith("0")
        and not digits.endswith("000")
    )
    return Quantity(nanos, "exponent" if parts["exponent"] else "decimal", text * keeps)


def _divided(number: int, divisor: int) -> int:
    """Rounded away from zero."""
    return number // divisor if number < 0 else -(-number // divisor)


def _as_text(written: object) -> str:
    """A number reaches the server as JSON, where Go writes few exponents."""
    if type(written) is float and math.isfinite(written):
        from decimal import Decimal

        plain = 1e-6 <= abs(written) < 1e21 or written == 0
        return format(Decimal(repr(written)).normalize(), "f" if plain else "e")
    return str(written).strip() if type(written) in (str, int) else ""


def _spell(nanos: int, notation: Notation) -> str:
    if not nanos:
        return "0"
    if notation == "binary" and nanos % ONE == 0 and abs(whole := nanos // ONE) >= 1024:
        for suffix, power in reversed(_BINARY.items()):
            if whole % 2**power == 0:
                return f"{whole // 2**power}{suffix}"
        return str(whole)
    mantissa, exponent = nanos, -9
    while mantissa % 1000 == 0:
        mantissa, exponent = mantissa // 1000, exponent + 3
    if exponent and (notation == "exponent" or exponent not in _PREFIXES):
        return f"{mantissa}e{exponent}"
    return f"{mantissa}{_PREFIXES[exponent]}"
