"""What a Go expression evaluates to. Scalars are Python's own, and nil is None."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from changelint.model.text import Span
from changelint.platforms.provider.go.syntax import UnfollowableError

if TYPE_CHECKING:
    from changelint.platforms.provider.go.files import Code, File
    from changelint.platforms.provider.go.machine import Machine
    from changelint.platforms.provider.go.types import Type

Value: TypeAlias = Any

_MAX_STRUCTS = 256


class Place(NamedTuple):
    file: File
    # Offsets in bytes.
    start: int
    end: int
    # 0 inside a literal. Assignments count up from 1 in the order in which they run.
    order: int = 0

    @property
    def span(self) -> Span:
        return self.file.span(self)

    @property
    def text(self) -> str:
        return self.file.source.data[self.start : self.end].decode()


class Opaque:
    """A value that the source does not show."""

    __slots__ = ("arguments", "candidates", "place", "present", "symbol")

    def __init__(
        self,
        place: Place,
        present: bool = False,
        symbol: str = "",
        arguments: tuple[Value, ...] | None = None,
        candidates: tuple[Value, ...] = (),
    ) -> None:
        self.place = place
        # Certainly not nil.
        self.present = present
        # The outside name that it is, or that was called to make it.
        self.symbol = symbol
        self.arguments = arguments
        # Known values that it may be, which a write through it may change.
        self.candidates = candidates


class Struct:
    __slots__ = ("born", "place", "places", "slots", "type", "unsure")

    def __init__(
        self,
        kind: Type | None,
        slots: dict[str, Value],
        places: dict[str, Place],
        place: Place,
        born: int,
        unsure: Opaque | None = None,
    ) -> None:
        self.type = kind
        self.slots = slots
        # Shared between the structs of one literal, so never changed in place.
        self.places = places
        self.place = place
        self.born = born
        # The call that was handed this struct and may have changed any of it.
        self.unsure = unsure


class Map:
    __slots__ = ("born", "places", "slots", "type", "unsure")

    def __init__(
        self,
        kind: Type | None,
        slots: dict[Value, Value],
        places: dict[Value, Place],
        born: int,
        unsure: Opaque | None = None,
    ) -> None:
        self.type = kind
        self.slots = slots
        self.places = places
        self.born = born
        # Why it may have more entries than these.
        self.unsure = unsure


class Slice:
    __slots__ = ("born", "cut_from", "items", "type", "unsure")

    def __init__(
        self, kind: Type | None, items: list[Value], born: int, unsure: Opaque | None = None
    ) -> None:
        self.type = kind
        self.items = items
        self.born = born
        # Why it may have more items than these.
        self.unsure = unsure
        # The slice that a write to this one also changes, and where this one starts in it.
        self.cut_from: tuple[Slice, int] | None = None


class Rest(NamedTuple):
    """The last argument of `f(items...)` when not all the items are known."""

    cause: Opaque


class Frame:
    """One running call."""

    __slots__ = ("deferred", "machine", "result_names", "results")

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.result_names: tuple[str, ...] = ()
        # More than one when it is unknown which `return` is taken.
        self.results: list[Value] = []
        # Each with the doubt under which it was put off.
        self.deferred: list[tuple[Callable[[], Value], Opaque | None]] = []


class Scope:
    __slots__ = ("born", "frame", "parent", "slots")

    def __init__(
        self, slots: dict[str, Value], parent: Scope | None, frame: Frame, born: int
    ) -> None:
        self.slots = slots
        self.parent = parent
        self.frame = frame
        self.born = born

    def nested(self) -> Scope:
        return Scope({}, self, self.frame, self.frame.machine.era)

    def holder_of(self, name: str) -> Scope | None:
        scope: Scope | None = self
        while scope is not None and name not in scope.slots:
            scope = scope.parent
        return scope


class Pointer(NamedTuple):
    target: Struct


class Reference(NamedTuple):
    """A pointer to a variable or field that holds anything but a struct."""

    holder: Scope | Struct
    name: str


class Function(NamedTuple):
    code: Code
    closure: Scope | None = None
    receiver: Value = None


class Native(NamedTuple):
    """An outside function that is modelled in Python. `run` gets the machine and the call first."""

    run: Callable[..., Value]
    bound: tuple[Value, ...] = ()


Expression: TypeAlias = Callable[[Scope], Value]


class Constant:
    """An expression whose value is known before it runs."""

    __slots__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value

    def __call__(self, _: Scope) -> Value:
        return self.value


def is_array(value: Value) -> bool:
    return type(value) is Slice and getattr(value.type, "is_array", False)


def stored(value: Value, era: int) -> Value:
    """Go copies a struct or an array whenever it is assigned or passed."""
    if type(value) is not Struct and not (type(value) is Slice and is_array(value)):
        return value
    copies = [_shallow_copy(value, era)]
    for copy in copies:
        parts: Value = copy.slots if type(copy) is Struct else copy.items
        for key, part in parts.items() if type(copy) is Struct else enumerate(parts):
            if type(part) is Struct or (type(part) is Slice and is_array(part)):
                parts[key] = _shallow_copy(part, era)
                copies.append(parts[key])
        if len(copies) > _MAX_STRUCTS:
            raise UnfollowableError(f"{_MAX_STRUCTS} structs in one value")
    return copies[0]


def _shallow_copy(value: Value, era: int) -> Value:
    if type(value) is Slice:
        return Slice(value.type, value.items.copy(), era, value.unsure)
    return Struct(value.type, value.slots.copy(), value.places, value.place, era, value.unsure)


def pointee(value: Value) -> Value:
    if type(value) is Pointer:
        return value.target
    if type(value) is Reference:
        return value.holder.slots.get(value.name)
    return value


def first_opaque(values: Iterable[Value]) -> Opaque | None:
    for value in values:
        if type(value) is Opaque:
            return value
    return None


def is_present(value: Value) -> bool:
    return value.present if type(value) is Opaque else value is not None


def derived(source: Opaque) -> Opaque:
    """Something computed from `source`, and so unknown for the same reason."""
    return Opaque(source.place)


def gathered(arguments: Sequence[Value], era: int) -> Slice:
    """The slice that a variadic parameter receives."""
    if arguments and type(arguments[-1]) is Rest:
        return Slice(None, list(arguments[:-1]), era, arguments[-1].cause)
    return Slice(None, [stored(argument, era) for argument in arguments], era)
