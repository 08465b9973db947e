"""Provider version constraints, held against the version that a schema was exported from."""

import re
from enum import Enum, auto
from typing import TypeAlias

Version: TypeAlias = tuple[int, ...]

_CLAUSE = re.compile(r"(~>|[<>!]?=|[<>])?\s*v?(\d{1,9}(?:\.\d{1,9}){0,2})")
_ENDLESS = (10**9, 0, 0)


class Fit(Enum):
    ADMITS = auto()
    # The schema's major version, but only later releases, which may have more arguments.
    NEWER = auto()
    # The schema's version, and earlier major versions, which had arguments that are gone now.
    OLDER_TOO = auto()
    OTHER_MAJOR = auto()


def _padded(parts: Version) -> Version:
    return (*parts, 0, 0)[:3]


def _after(parts: Version) -> Version:
    return _padded((*parts[:-1], parts[-1] + 1))


def _bounds(operator: str, written: Version) -> tuple[Version, Version]:
    """The first version that a clause admits, and the first after it that it does not."""
    version = _padded(written)
    return {
        "": (version, _after(version)),
        "=": (version, _after(version)),
        ">=": (version, _ENDLESS),
        ">": (_after(version), _ENDLESS),
        "<=": ((), _after(version)),
        "<": ((), version),
        "!=": ((), _ENDLESS),
        "~>": (version, _after(written[:-1] or written)),
    }[operator]


def _clauses(constraint: str) -> list[tuple[str, Version]]:
    clauses = _CLAUSE.findall(constraint)
    return [(operator, tuple(map(int, version.split(".")))) for operator, version in clauses]


def lowest_admitted(constraint: str) -> Version:
    return max((_bounds(*clause)[0] for clause in _clauses(constraint)), default=())


def fit(constraint: str, exported: str) -> Fit:
    bounds = [_bounds(*clause) for clause in _clauses(constraint)]
    if not bounds or not _clauses(exported):
        return Fit.ADMITS
    version = _padded(_clauses(exported)[0][1])
    lowest, limit = lowest_admitted(constraint), min(high for _, high in bounds)
    if lowest >= _after(version[:1]) or limit <= _padded(version[:1]):
        return Fit.OTHER_MAJOR
    if lowest and lowest[0] < version[0]:
        return Fit.OLDER_TOO
    return Fit.NEWER if lowest > version else Fit.ADMITS
