"""Resource quantities such as `500m` and `1.5Gi`: their value, and how the server spells them."""

import math
import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction

_QUANTITY = re.compile(
    r"(?P<sign>[+-]?)(?P<whole>[0-9]{0,99})(?:\.(?P<fraction>[0-9]{0,99}))?"
    r"(?:[eE](?P<exponent>[+-]?[0-9]{1,3})|(?P<suffix>[KMGTPE]i|[numkMGTPE])?)"
)
_BINARY = {f"{prefix}i": 10 * power for power, prefix in enumerate("KMGTPE", start=1)}
_DECIMAL = {prefix: 3 * power for power, prefix in enumerate([*"num", "", *"kMGTPE"], start=-3)}
_PREFIXES = {exponent: prefix for prefix, exponent in _DECIMAL.items()}
_LARGEST_BINARY = 2**63 - 1


class Notation(Enum):
    BINARY = auto()
    DECIMAL = auto()
    EXPONENT = auto()


@dataclass(frozen=True, slots=True)
class Quantity:
    value: Fraction
    notation: Notation
    # The written text, where the server takes it for canonical and keeps it.
    kept: str = ""

    def rounded(self, digits: int) -> "Quantity":
        """Rounded away from zero to so many decimal places."""
        size = Fraction(math.ceil(abs(self.value) * 10**digits), 10**digits)
        value = size if self.value >= 0 else -size
        return self if value == self.value else replace(self, value=value, kept="")

    def stored(self) -> str:
        """As the server prints it: in the written notation, with no fraction."""
        return self.kept or _spell(self.value, self.notation)

    def canonical(self) -> str:
        """The shortest spelling, which is the same for all quantities of one value."""
        return min(
            _spell(self.value, Notation.BINARY), _spell(self.value, Notation.DECIMAL), key=len
        )


def parse_quantity(written: object) -> Quantity | None:
    text = _as_text(written)
    parts = _QUANTITY.fullmatch(text)
    if not text or not parts:
        return None
    fraction, suffix = parts["fraction"] or "", parts["suffix"] or ""
    digits = (parts["whole"].lstrip("0") or "0") + fraction
    number = Fraction(int(parts["sign"] + digits), 10 ** len(fraction))
    if suffix in _BINARY:
        power = _BINARY[suffix]
        value = max(-_LARGEST_BINARY, min(number * 2**power, _LARGEST_BINARY))
        keeps = not fraction and len(digits) < 15 - power * 3 // 10 and number % 8 != 0
        return Quantity(Fraction(value), Notation.BINARY, text if keeps else "").rounded(9)
    exponent = int(parts["exponent"] or _DECIMAL[suffix])
    notation = Notation.EXPONENT if parts["exponent"] else Notation.DECIMAL
    keeps = (
        (exponent - len(fraction)) % 3 == 0
        and len(digits) <= 18
        and not digits.startswith("0")
        and not digits.endswith("000")
    )
    return Quantity(number * Fraction(10) ** exponent, notation, text if keeps else "").rounded(9)


def _as_text(written: object) -> str:
    """A number reaches the server as JSON, where Go writes few exponents."""
    if type(written) is float and math.isfinite(written):
        plain = 1e-6 <= abs(written) < 1e21 or written == 0
        return format(Decimal(repr(written)).normalize(), "f" if plain else "e")
    return str(written).strip() if type(written) in (str, int) else ""


def _spell(value: Fraction, notation: Notation) -> str:
    if not value:
        return "0"
    if notation is Notation.BINARY and value.denominator == 1 and abs(value) >= 1024:
        for suffix, power in reversed(_BINARY.items()):
            if value % 2**power == 0:
                return f"{value // 2**power}{suffix}"
        return str(value)
    mantissa, exponent = int(value * 10**9), -9
    while mantissa % 1000 == 0:
        mantissa, exponent = mantissa // 1000, exponent + 3
    if exponent and (notation is Notation.EXPONENT or exponent not in _PREFIXES):
        return f"{mantissa}e{exponent}"
    return f"{mantissa}{_PREFIXES[exponent]}"
