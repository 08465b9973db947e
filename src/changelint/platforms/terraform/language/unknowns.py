"""Computing with unknowns. An unknown's origin spells out how it was computed, so that the same
computation on both sides of a change gives the same value, whatever it is called there."""

import re

# `hashlib` would load OpenSSL as well.
from _blake2 import blake2b

from changelint.model.values import Unknown
from changelint.platforms.terraform.language.values import (
    Value,
    fingerprint,
    limit_text,
    string,
    unknowns_in,
)

_EVERY_PLAN = ", which has a new value in every plan"
_ATTRIBUTE = "attribute:"
# The origin of a string with unknown parts is its text, with a hole for each.
_TEXT = "text:"
_HOLE = re.compile("\0([0-9a-f]{24})\0")


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def attribute_of(identity: str, name: str, reason: str, fresh: bool = False) -> Unknown:
    """A computed attribute of the remote object that `identity` names."""
    return Unknown(f"{_ATTRIBUTE}{identity}.{name}", reason, fresh)


def volatile(function: str, planning: bool) -> Unknown:
    return Unknown(function, f"{function}(){_EVERY_PLAN}", fresh=planning)


def coarse_time(moment: Unknown) -> Unknown:
    """A plan knows its own time, whose minute, day or year is mostly that of the last plan."""
    is_known_to_plan = moment.origin == "plantimestamp"
    return Unknown(moment.origin, "when the plan is made") if is_known_to_plan else moment


def is_volatile(unknown: Unknown) -> bool:
    return unknown.reason.endswith(_EVERY_PLAN)


def _strongest(unknowns: list[Unknown]) -> Unknown:
    return max(unknowns, key=lambda unknown: (unknown.fresh, is_volatile(unknown)))


def derive(operation: str, *operands: Value, deciding: Value = None, reason: str = "") -> Unknown:
    """The result of an operation that cannot be carried out.

    It is fresh if an operand is, or, where only some operands are sure to count, one of `deciding`.
    """
    origin = _digest(operation + fingerprint(list(operands)))
    causes = list(unknowns_in(list(operands)))
    if any(cause.fresh for cause in causes):
        origin += "'"
    if deciding is not None:
        causes = list(unknowns_in(deciding))
    if not causes:
        return Unknown(origin, reason)
    cause = _strongest(causes)
    return Unknown(origin, cause.reason, cause.fresh)


def concatenate(parts: list[Value]) -> str | Unknown:
    unknowns = [part for part in parts if type(part) is Unknown]
    texts = [_pattern(part) if type(part) is Unknown else string(part) for part in parts]
    limit_text(sum(map(len, texts)))
    text = "".join(texts)
    if not unknowns:
        return text
    if len(unknowns) == 1 and text == _pattern(unknowns[0]):
        return unknowns[0]
    cause = _strongest(unknowns)
    return Unknown(_TEXT + text, cause.reason, cause.fresh)


def _pattern(value: str | Unknown) -> str:
    if isinstance(value, str):
        return value
    if value.origin.startswith(_TEXT):
        return value.origin.removeprefix(_TEXT)
    return f"\0{_digest(value.origin)}\0"


def known_start(value: str | Unknown) -> str:
    """The text before the first unknown part, which a plan knows too."""
    return _HOLE.split(_pattern(value), 1)[0]


def is_attribute(unknown: Unknown) -> bool:
    return unknown.origin.startswith(_ATTRIBUTE)


def is_never_blank(unknown: Unknown) -> bool:
    """Whether the value is known to be neither null nor the empty string."""
    if unknown.origin.startswith(_TEXT):
        return bool(_HOLE.sub("", _pattern(unknown)))
    return not unknown.fresh and is_attribute(unknown) and unknown.origin.endswith((".id", ".arn"))


def surely_differ(left: str | Unknown, right: str | Unknown) -> bool:
    """Whether two strings differ whatever their unknown parts are, as `${x}-a` and `${x}-b` do."""
    one, other = _HOLE.split(_pattern(left)), _HOLE.split(_pattern(right))
    if not (one[0].startswith(other[0]) or other[0].startswith(one[0])):
        return True
    if not (one[-1].endswith(other[-1]) or other[-1].endswith(one[-1])):
        return True
    same_holes = sorted(one[1::2]) == sorted(other[1::2])
    return same_holes and sorted("".join(one[::2])) != sorted("".join(other[::2]))
