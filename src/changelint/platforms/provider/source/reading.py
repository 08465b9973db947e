"""What the readers of evaluated Go values share: origins, and unknowns with their reasons."""

from collections.abc import Iterator

from changelint.model.text import Span
from changelint.model.values import Json, Unknown
from changelint.platforms.provider.go.budget import FIELD
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.types import Named, underlying
from changelint.platforms.provider.go.values import (
    Map,
    Opaque,
    Place,
    Slice,
    Struct,
    Value,
    pointee,
)
from changelint.platforms.provider.model import Node, Origin, Provider
from changelint.platforms.provider.source.library import COMPUTED_TOKENS

# Past this a schema is taken to have no end.
_MAX_DEPTH = 32

OPERATIONS = ("Create", "Read", "Update", "Delete")
SPELLINGS = ("", "Context", "WithoutTimeout")

# The model's settings that Go writes under other names.
_WRITTEN_AS = {
    "HasDefault": ("Default",),
    "DefaultType": ("Default",),
    "Fields": ("Elem", "Schema", "NestedObject", "Attributes"),
    "Members": ("Elem", "AttributeTypes"),
    "Elem": ("ElementType",),
    "ForceNew": ("PlanModifiers",),
    "MaxItems": ("Validators",),
    "MinItems": ("Validators",),
    "Nesting": ("Elem",),
    **{
        f"Has{operation}": tuple(operation + spelling for spelling in SPELLINGS)
        for operation in OPERATIONS
    },
    "Overrides": ("Fields", "Config"),
}


class GoOrigin(Origin):
    __slots__ = ("_entry", "_struct")

    def __init__(self, entry: Place, struct: Struct | None = None) -> None:
        self._entry = entry
        self._struct = struct

    @property
    def file(self) -> str:
        return self._entry.file.source.path

    @property
    def node(self) -> object:
        return self._struct or self

    def _written(self, name: str) -> Place | None:
        if self._struct is None:
            return None
        # In the Framework the literal itself says the type.
        places = {"Type": self._struct.place} | self._struct.places
        written = (places[each] for each in (name, *_WRITTEN_AS.get(name, ())) if each in places)
        return next(written, None)

    def entry(self) -> Span:
        return self._entry.span

    def setting(self, name: str) -> Span:
        return (self._written(name) or (self._struct.place if self._struct else self._entry)).span

    def order(self, name: str) -> int | None:
        place = self._written(name)
        return place.order if place else None


def type_name(value: Value) -> str:
    """Of a struct. One that is defined as a library's has that one's name."""
    target = pointee(value)
    kinds = (underlying(target.type), target.type) if type(target) is Struct else ()
    return next((kind.name for kind in kinds if type(kind) is Named), "")


def excerpt(place: Place) -> str:
    """The code at `place` with its arguments left out, since they may be anything."""
    text = place.text.partition("\n")[0]
    head, bracket, _ = text.partition("(")
    return f"{head[:60]}(...)" if bracket else head[:60]


class Reading:
    def __init__(self, machine: Machine, provider: Provider) -> None:
        self.machine = machine
        self.provider = provider

    def unknown(self, cause: Opaque) -> Unknown:
        return Unknown(cause.place.text, f"`{excerpt(cause.place)}`")

    def unchecked(self, cause: Opaque, what: str) -> Unknown:
        """An unknown that hides structure, which the report must own up to."""
        reason = f"cannot follow `{excerpt(cause.place)}`, which decides {what}"
        self.provider.unchecked.setdefault(cause.place.span, reason)
        return self.unknown(cause)

    def too_deep(self, depth: int, entry: Place) -> Unknown | None:
        """Accounts for one more field. If it is past the limit, this stands for it."""
        self.machine.budget.spend(entry, FIELD)
        if depth <= _MAX_DEPTH:
            return None
        self.provider.unchecked[entry.span] = f"blocks are not followed past {_MAX_DEPTH} levels"
        return self.unknown(Opaque(entry))

    def struct(self, value: Value, entry: Place, what: str) -> Struct | Unknown | None:
        target = pointee(value)
        if type(target) is Struct:
            return self.unchecked(target.unsure, what) if target.unsure else target
        if target is None:
            return None
        return self.unchecked(target if type(target) is Opaque else Opaque(entry), what)

    def placed(self, node: Node, entry: Place, struct: Struct | None = None) -> Node:
        return self.provider.placed(node, GoOrigin(entry, struct))

    def scalar(self, value: Value) -> Json:
        value = pointee(value)
        if type(value) is Opaque:
            return self.unknown(value)
        return value if isinstance(value, str | int | float) else None

    def _typed(self, value: Value, kind: type) -> Json:
        """Code that is being edited may not compile, and is read all the same."""
        found = self.scalar(value)
        if found is None or type(found) in (kind, Unknown):
            return kind() if found is None else found
        return Unknown(repr(found), "a value of the wrong type")

    def flag(self, value: Value) -> Json:
        return value is True or self._typed(value, bool)

    def number(self, value: Value) -> Json:
        return value if type(value) is int else self._typed(value, int)

    def text(self, value: Value) -> Json:
        return self._typed(value, str)

    def presence(self, value: Value) -> Json:
        """Whether a function or pointer is set."""
        if type(value) is Opaque:
            return value.present or self.unknown(value)
        return value is not None

    def strings(self, value: Value) -> Json:
        if type(value) is not Slice:
            return self.unknown(value) if type(value) is Opaque else None
        rest = [value.unsure] if value.unsure else []
        items = [self.text(item) for item in (*value.items, *rest)]
        return items[0] if items and not value.items else items

    def entries(self, value: Value, holder: Node, what: str) -> Iterator[tuple[str, Value, Place]]:
        """The known entries of a map. If there may be more, `holder` says so."""
        value = pointee(value)
        cause = value.unsure if type(value) in (Map, Struct) else value
        if type(cause) is Opaque:
            is_expected = cause.symbol == COMPUTED_TOKENS
            holder["MoreFields"] = (
                self.unknown(cause) if is_expected else self.unchecked(cause, what)
            )
        if type(value) is Map:
            for name, entry in list(value.slots.items()):
                if type(name) is str:
                    yield name, entry, value.places[name]
