"""A custom resource as the server holds it once it has read it.

One walk gives the value its defaults and notes all that the later checks need to look at.
"""

from functools import lru_cache

from changelint.model.paths import Path
from changelint.model.resources import Resource
from changelint.model.values import CONTAINERS, Json, value_at, without_nulls
from changelint.platforms.kubernetes.custom.conversion import (
    RULES,
    is_merged_list,
    is_object_metadata,
)
from changelint.platforms.kubernetes.custom.verdicts import rule_groups
from changelint.schemas.shapes import Shape

_NAMES = ("name", "generateName")
_BEYOND_INTEGERS = 2**63
# Any other value needs no look.
_DECODED = CONTAINERS | {type(None), float}


class Field:
    """What decoding needs of a shape, worked out once."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.is_nullable = bool(shape.keywords.get("nullable"))
        self.is_merged_list = is_merged_list(shape.keywords)
        self.rules = rule_groups(shape) if RULES in shape.keywords else ()
        self.ruled = shape.properties_with(RULES)
        self.has_ruled_entries = not shape.properties and RULES in shape.child("").keywords
        self.defaults = shape.properties_with("default")
        self.is_resource = "metadata" in shape.properties and is_object_metadata(
            shape.child("metadata")
        )
        if self.is_resource:
            self.defaults = {name: one for name, one in self.defaults.items() if name != "metadata"}
        # No other metadata can have rules.
        self.ruled_names = [
            name
            for name in (_NAMES if self.is_resource else ())
            if RULES in shape.child("metadata").child(name).keywords
        ]
        # Those that are decoded in their turn, or have rules.
        self.deep_defaults = {
            name: one
            for name, one in self.defaults.items()
            if type(one) in CONTAINERS or name in self.ruled
        }
        self._children: dict[Shape, Field] = {}

    def child(self, step: str | int) -> "Field":
        shape = self.shape.child(step)
        return self._children.get(shape) or self._children.setdefault(shape, Field(shape))


_root_field = lru_cache(maxsize=512)(Field)


class Decoded:
    """`value` has its defaults, and lacks the nulls that are not `nullable` or, to `prune`, the
    fields that are not declared."""

    def __init__(self, written: dict[str, Json], shape: Shape, *, prune: bool = False) -> None:
        self._prune = prune
        # The values that have rules.
        self.ruled: list[tuple[Path, Field, Json]] = []
        # As they are written: dropped nulls, huge numbers, and sets and map lists.
        self.nulls: list[tuple[Path, Shape]] = []
        self.huge: list[tuple[Path, Shape]] = []
        self.merged_lists: list[tuple[Path, Shape, list[Json]]] = []
        self.value: Json = self._decode(written, _root_field(shape), ())

    def _decode(self, value: Json, field: Field, path: Path) -> Json:
        shape = field.shape
        if not shape.nodes:
            return value
        if value is None and not field.is_nullable:
            value = shape.keywords.get("default")
        if type(value) is dict:
            value = self._fields(value, field, path)
        elif type(value) is list:
            if field.is_merged_list and len(value) > 1:
                self.merged_lists.append((path, shape, value))
            item = field.child(0)
            value = [self._decode(held, item, (*path, index)) for index, held in enumerate(value)]
        elif type(value) is float and abs(value) >= _BEYOND_INTEGERS:
            self.huge.append((path, shape))
        if field.rules and value is not None:
            self.ruled.append((path, field, value))
        return value

    def _fields(self, value: dict[str, Json], field: Field, path: Path) -> Json:
        shape, ruled = field.shape, field.ruled
        if self._prune and any(node.get("additionalProperties") is False for node in shape.nodes):
            value = {key: held for key, held in value.items() if key in shape.properties}
        # What is written comes first, and wins.
        decoded = value | field.defaults | value if field.defaults else value.copy()
        for key, held in (field.deep_defaults | value if field.deep_defaults else value).items():
            if type(held) not in _DECODED and key not in ruled and not field.has_ruled_entries:
                continue
            if key == "metadata" and field.is_resource:
                decoded[key] = without_nulls(held)
                for name in field.ruled_names:
                    ruled_name = field.child(key).child(name)
                    self._decode(value_at(held, (name,)), ruled_name, (*path, key, name))
                continue
            child = field.child(key)
            decoded[key] = held = self._decode(held, child, (*path, key))
            if held is None and child.shape.nodes and not child.is_nullable:
                del decoded[key]
                # One that is required is then reported as lacking.
                if key not in shape.keywords.get("required", ()):
                    self.nulls.append(((*path, key), child.shape))
        return decoded


@lru_cache(maxsize=1)
def submitted(resource: Resource, shape: Shape) -> Decoded:
    """Validation and the rules both ask for it, one after the other."""
    return Decoded(resource.value, shape)
