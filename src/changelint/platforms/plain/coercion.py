"""A file as a lenient parser such as pydantic reads it: scalars converted, aliases renamed."""

import re
from collections.abc import Sequence

from changelint.formats.documents import Document
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.resources import Locator, as_tuple
from changelint.model.text import Span
from changelint.model.values import Json, Unknown, value_at
from changelint.schemas.shapes import Shape

_SWITCHES = dict.fromkeys(("1", "on", "t", "true", "y", "yes"), True) | dict.fromkeys(
    ("0", "off", "f", "false", "n", "no"), False
)
_UNIONS = ("anyOf", "oneOf")
_WHOLE = r"\s*([-+]?\d{1,300})(\.0+)?\s*"
_DECIMAL = r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*"
_SECONDS = {"w": 604_800, "d": 86_400, "h": 3600, "m": 60, "s": 1}
_DURATIONS = (
    r"P((?P<w>\d+)W)?((?P<d>\d+)D)?(T((?P<h>\d+)H)?((?P<m>\d+)M)?((?P<s>\d+(\.\d+)?)S)?)?",
    r"(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d(\.\d+)?)",
)


def coerced(value: Json, shape: Shape) -> Json:
    """The members of a union may give one field different types. The first that fits decides."""
    schema, result = shape.schema, _coerced(value, shape.widest)
    members = [one for node in shape.nodes for key in _UNIONS for one in node.get(key, ())]
    if type(value) is dict and members and not any(schema.accepts(m, result) for m in members):
        for member in members:
            if schema.accepts(member, own := coerced(value, schema.shape([member]))):
                return own
    return result


def _coerced(value: Json, shape: Shape) -> Json:
    if not shape.nodes or type(value) is Unknown:
        return value
    if type(value) is list:
        return [coerced(item, shape.child(index)) for index, item in enumerate(value)]
    if type(value) is dict:
        return {
            _usual_name(key, value, shape): coerced(child, shape.child(key))
            for key, child in value.items()
        }
    types = {name for node in shape.nodes for name in as_tuple(node.get("type", []))}
    if type(value) is str and shape.keywords.get("format") == "duration" and "number" in types:
        return _seconds(value)
    return value if value is None or shape.keywords.get("coerced") is False else _as(value, types)


def _seconds(duration: str) -> Json:
    """From ISO 8601 or a clock's spelling, so that PT1M, 00:01:00 and 60 are the same."""
    for pattern in _DURATIONS:
        if found := re.fullmatch(pattern, duration):
            parts = found.groupdict("0").items()
            return sum(float(amount) * _SECONDS[unit] for unit, amount in parts)
    return duration


def _usual_name(key: str, holder: dict[str, Json], shape: Shape) -> str:
    usual: str = shape.child(key).keywords.get("aliasOf", key)
    return key if usual in holder else usual


def _as(scalar: Json, types: set[str]) -> Json:
    own = {str: {"string"}, bool: {"boolean"}}.get(type(scalar), {"integer", "number"})
    if own & types:
        return scalar
    if "boolean" in types and str(scalar).lower() in _SWITCHES:
        return _SWITCHES[str(scalar).lower()]
    if types.isdisjoint(("integer", "number")):
        return scalar
    if type(scalar) is bool:
        return int(scalar)
    digits = scalar.replace("_", "")
    if whole := re.fullmatch(_WHOLE, digits):
        return int(whole[1])
    return float(digits) if "number" in types and re.fullmatch(_DECIMAL, digits) else scalar


class AliasLocator(Locator):
    """Finds a field under whichever of its names the document uses."""

    def __init__(self, document: Document, shape: Shape) -> None:
        self._document = document
        self._shape = shape

    def _written(self, path: Path) -> Path:
        value, shape, steps = self._document.value, self._shape.widest, []
        for step in path:
            if type(value) is dict and step not in value:
                step = next((key for key in value if _usual_name(key, value, shape) == step), step)
            steps.append(step)
            value, shape = value_at(value, (step,)), shape.child(step).widest
        return tuple(steps)

    def locate(self, path: Path, *, key: bool = False) -> Span:
        return self._document.locate(self._written(path), key=key)

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        return self._document.replace(self._written(path), value)

    def remove(self, path: Path) -> Sequence[Edit]:
        return self._document.remove(self._written(path))
