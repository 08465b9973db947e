"""What a Go expression evaluates to. Scalars are Python's own, and nil is None."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from tree_sitter import Node

from changelint.model.text import Span

if TYPE_CHECKING:
    from changelint.platforms.provider.go.machine import Machine
    from changelint.platforms.provider.go.program import File
    from changelint.platforms.provider.go.types import Type

Value: TypeAlias = Any


class Place(NamedTuple):
    file: File
    node: Node
    # 0 inside a literal. Assignments count up from 1 in the order in which they run.
    order: int = 0

    @property
    def span(self) -> Span:
        return self.file.span(self.node)


def text_of(node: Node) -> str:
    return (node.text or b"").decode()


def parts_of(node: Node | None) -> list[Node]:
    return [part for part in node.named_children if not part.is_extra] if node else []


def part_of(node: Node, name: str) -> Node:
    """A child that the grammar demands."""
    part = node.child_by_field_name(name)
    if part is None:
        raise UnfollowableError
    return part


class UnfollowableError(Exception):
    """The running function does something that the evaluator cannot follow."""


@dataclass(slots=True, eq=False)
class Opaque:
    """A value that the source does not show."""

    place: Place
    # Certainly not nil.
    present: bool = False
    # The outside name that it is, or that was called to make it.
    symbol: str = ""
    arguments: tuple[Value, ...] | None = None
    # Known values that it may be, which a write through it may change.
    candidates: tuple[Value, ...] = ()


@dataclass(slots=True, eq=False)
class Struct:
    type: Type | None
    slots: dict[str, Value]
    # Shared between the structs of one literal, so never changed in place.
    places: dict[str, Place]
    place: Place
    born: int
    # The call that was handed this struct and may have changed any of it.
    unsure: Opaque | None = None


@dataclass(slots=True, eq=False)
class Map:
    type: Type | None
    slots: dict[Value, Value]
    places: dict[Value, Place]
    born: int
    # Why it may have more entries than these.
    unsure: Opaque | None = None


@dataclass(slots=True, eq=False)
class Slice:
    type: Type | None
    items: list[Value]
    born: int
    # Why it may have more items than these.
    unsure: Opaque | None = None


@dataclass(slots=True)
class Rest:
    """The last argument of `f(items...)` when not all the items are known."""

    cause: Opaque


@dataclass(slots=True, eq=False)
class Frame:
    """One running call."""

    machine: Machine
    result_names: tuple[str, ...] = ()
    # More than one when it is unknown which `return` is taken.
    results: list[Value] = field(default_factory=list)
    deferred: list[Callable[[], Value]] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Scope:
    slots: dict[str, Value]
    parent: Scope | None
    frame: Frame
    born: int

    def nested(self) -> Scope:
        return Scope({}, self, self.frame, self.frame.machine.era)

    def holder_of(self, name: str) -> Scope | None:
        scope: Scope | None = self
        while scope is not None and name not in scope.slots:
            scope = scope.parent
        return scope


@dataclass(slots=True)
class Pointer:
    target: Struct


@dataclass(slots=True)
class Reference:
    """A pointer to a variable or field that holds anything but a struct."""

    holder: Scope | Struct
    name: str


@dataclass(slots=True, eq=False)
class Function:
    file: File
    node: Node
    closure: Scope | None = None
    receiver: Value = None

    @property
    def place(self) -> Place:
        return Place(self.file, self.node.child_by_field_name("name") or self.node)


@dataclass(slots=True, eq=False)
class Native:
    """An outside function that is modelled in Python. `run` gets the machine and the call first."""

    run: Callable[..., Value]
    bound: tuple[Value, ...] = ()


Expression: TypeAlias = Callable[[Scope], Value]


@dataclass(slots=True)
class Constant:
    """An expression whose value is known before it runs."""

    value: Value

    def __call__(self, _: Scope) -> Value:
        return self.value


def stored(value: Value, era: int) -> Value:
    """Go copies a struct whenever it is assigned or passed."""
    if type(value) is not Struct:
        return value
    slots = {name: stored(member, era) for name, member in value.slots.items()}
    return Struct(value.type, slots, value.places, value.place, era, value.unsure)


def pointee(value: Value) -> Value:
    if type(value) is Pointer:
        return value.target
    if type(value) is Reference:
        return value.holder.slots.get(value.name)
    return value


def first_opaque(values: Iterable[Value]) -> Opaque | None:
    return next((value for value in values if type(value) is Opaque), None)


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
