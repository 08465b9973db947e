"""How a file's consumer resolves plain YAML scalars. Dates stay strings in all of them."""

import math
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from changelint.model.values import Json


class Dialect(NamedTuple):
    words: Mapping[str, Json]
    # The number that a scalar spells, or the scalar itself.
    number: Callable[[str], Json]
    # The value of a node with an application's tag, such as `!Ref`. Without it the tag is dropped.
    tagged: Callable[[str, Json], Json] | None = None
    # Whether a key that is written again takes the later value, and is no fault.
    later_key_wins: bool = False

    def resolve(self, scalar: str) -> Json:
        if scalar in self.words:
            return self.words[scalar]
        # No consumer reads a number of thousands of digits, and Python refuses to.
        return self.number(scalar) if scalar[0] in "0123456789+-." and len(scalar) < 400 else scalar


def _spellings(meanings: Mapping[str, Json]) -> dict[str, Json]:
    cases = (str.lower, str.title, str.upper)
    return {case(word): value for word, value in meanings.items() for case in cases}


_CORE_WORDS = _spellings(
    {"": None, "~": None, "null": None, "true": True, "false": False}
    | {".inf": math.inf, "+.inf": math.inf, "-.inf": -math.inf}
) | dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan)
_SWITCHES = _spellings({"yes": True, "on": True, "no": False, "off": False})
_FLOAT = r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"


def _core_number(scalar: str) -> Json:
    if re.fullmatch(r"[-+]?[0-9]+", scalar):
        return int(scalar)
    if re.fullmatch(r"0o[0-7]+|0x[0-9a-fA-F]+", scalar):
        return int(scalar, 0)
    return float(scalar) if re.fullmatch(_FLOAT, scalar) else scalar


def _integer_1_1(digits: str) -> int | None:
    if re.fullmatch(r"[-+]?0[0-7]+", digits):
        return int(digits, 8)
    if re.fullmatch(r"[-+]?(0|[1-9][0-9]*|0b[01]+|0x[0-9a-fA-F]+)", digits):
        return int(digits, 0)
    return None


def _number_1_1(scalar: str) -> Json:
    digits = scalar.replace("_", "")
    if (integer := _integer_1_1(digits)) is not None:
        return integer
    is_float = re.fullmatch(r"([-+]?[0-9]+\.[0-9]*|\.[0-9]+)([eE][-+][0-9]+)?", digits)
    return float(digits) if is_float else scalar


def _go_number(scalar: str) -> Json:
    digits = scalar.replace("_", "").lower()
    is_octal = re.fullmatch(r"[-+]?0o[0-7]+", digits)
    if (integer := int(digits, 0) if is_octal else _integer_1_1(digits)) is not None:
        return integer if -(2**63) <= integer < 2**64 else float(integer)
    # A float that overflows, such as the commit id 12e4567, stays a string.
    is_float = re.fullmatch(_FLOAT, digits) and math.isfinite(float(digits))
    return float(digits) if is_float else scalar


YAML_1_2 = Dialect(_CORE_WORDS, _core_number)
YAML_1_1 = Dialect(_CORE_WORDS | _SWITCHES, _number_1_1)
# go-yaml v2, which Kubernetes and Helm read with.
GO_YAML = Dialect(_CORE_WORDS | _SWITCHES | _spellings({"y": True, "n": False}), _go_number)
