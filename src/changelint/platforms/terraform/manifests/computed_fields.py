"""`computed_fields`: which values of a manifest the provider lets the server change."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from changelint.model.paths import Path, Step, format_path
from changelint.model.values import Json, Unknown, same, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.terraform.hcl.native import parse_expression
from changelint.platforms.terraform.hcl.references import static_path
from changelint.platforms.terraform.hcl.syntax import HclSyntaxError, Traversal
from changelint.platforms.terraform.language.values import Map, Value
from changelint.schemas.shapes import Shape

DEFAULTS = ("metadata.annotations", "metadata.labels")


class Entry(NamedTuple):
    """The provider tells `a.b`, a field, from `a["b"]`, a key."""

    path: Path
    bracketed: tuple[bool, ...]

    def steps(self) -> Iterator[tuple[Path, Step, bool]]:
        """Each step, after the path that leads to it."""
        for depth, step in enumerate(self.path):
            yield self.path[:depth], step, self.bracketed[depth]


def parse_entry(text: str) -> Entry | None:
    if text.strip() in ("true", "false", "null"):
        # In a traversal they are names like any other.
        return Entry((text.strip(),), (False,))
    try:
        expression = parse_expression(text)
    except HclSyntaxError:
        return None
    if (path := static_path(expression)) is None or not isinstance(expression, Traversal):
        return None
    bracketed = (False, *(not isinstance(step, str) for step in expression.steps))
    # An expression may also say `a.0`, or stand in parentheses. A traversal may not.
    if text.count("[") < sum(bracketed) or text.lstrip().startswith("("):
        return None
    return Entry(path, bracketed)


def is_map(shape: Shape) -> bool:
    return any(type(node.get("additionalProperties")) is dict for node in shape.nodes)


class ComputedFields:
    def __init__(self, listed: Json, pair: Pair) -> None:
        self._pair = pair
        self.is_written = type(listed) is list
        self.texts: list[Json] = listed if self.is_written else list(DEFAULTS)
        unknown = next((one for one in (listed, *self.texts) if type(one) is Unknown), None)
        # Completes "depends on ...", for anything that seems not to be listed.
        self.doubt = f"computed_fields, which follows {unknown.reason}" if unknown else ""
        self.entries = {
            index: parse_entry(text) for index, text in enumerate(self.texts) if type(text) is str
        }

    @cached_property
    def _effective(self) -> list[Path]:
        return [one.path for one in self.entries.values() if one and not self.mismatch(one)]

    def covering(self, path: Path) -> list[Path]:
        return [listed for listed in self._effective if path[: len(listed)] == listed]

    def covers_from_above(self, path: Path) -> bool:
        return bool(self.covering(path[:-1]))

    def is_reopened(self, path: Path) -> bool:
        """Whether an update plans `path` as unknown. Otherwise its old value has to stay."""
        assert self._pair.old
        old, new = self._pair.old.value, self._pair.resource.value
        for depth in range(1, len(path) + 1):
            before, now = value_at(old, path[:depth]), value_at(new, path[:depth])
            if now is None:
                return depth == len(path) and before is not None
            if path[:depth] in self._effective:
                return not same(before, now)
        return False

    def mismatch(self, entry: Entry) -> str:
        """Why the entry names nothing in the object that the provider builds; empty if it does."""
        shape, manifest = self._pair.schema.root, self._pair.resource.value
        if entry.path[0] == "status":
            return "the provider leaves status out of the object"
        for above, step, bracketed in entry.steps():
            holder = value_at(manifest, above)
            if type(holder) is Unknown or not self._pair.has_schema:
                return ""
            if reason := _misstep(
                shape, holder, step, bracketed, format_path(above) if above else "the manifest"
            ):
                return reason
            shape = shape.child(step)
        return ""

    def drops(self, entry: Entry, written: Value) -> bool:
        """Whether the provider fails to find the written value again, and so does not send it.

        It looks in the manifest as Terraform typed it, where a literal is an object and no map.
        """
        if self.mismatch(entry) or self.covers_from_above(entry.path):
            return False
        if value_at(self._pair.resource.value, entry.path) is None:
            return False
        for _, step, bracketed in entry.steps():
            if not isinstance(written, dict | list):
                return False
            if isinstance(written, dict) and isinstance(written, Map) != bracketed:
                return True
            written = written[step]  # type: ignore[index]
        return False


def _misstep(shape: Shape, holder: Json, step: Step, bracketed: bool, place: str) -> str:
    types = shape.keywords.get("type", ())
    if "array" in types:
        if type(step) is not int:
            return f"{place} is a list, which takes an index such as [0]"
        return "" if type(holder) is list and step < len(holder) else f"{place} has no item {step}"
    if is_map(shape):
        if not bracketed:
            return f'{place} is a map, whose keys are written ["{step}"]'
        return "" if type(holder) is dict and step in holder else f'{place} sets no key "{step}"'
    if step in shape.properties:
        return f"{step} is a field of {place}, and is written with a dot" if bracketed else ""
    is_free = not shape.properties and (not types or "object" in types)
    if is_free or shape.keywords.get("x-kubernetes-preserve-unknown-fields"):
        return ""
    return f"{place} has no field {step}"
