"""Reads and writes, including those of code that may or may not run.

Code under a condition that the source does not show runs *in doubt*. What it builds itself is
exact, but whatever it changes in older values becomes opaque.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, takewhile

from changelint.platforms.provider.go.budget import ITEM, Budget
from changelint.platforms.provider.go.types import MapOf, underlying, zero
from changelint.platforms.provider.go.values import (
    Map,
    Opaque,
    Place,
    Pointer,
    Reference,
    Scope,
    Slice,
    Struct,
    Value,
    derived,
    is_present,
    pointee,
    stored,
)

_CHANGEABLE = (Pointer, Map, Slice, Struct)


class Memory:
    def __init__(self) -> None:
        self.budget = Budget()
        self.doubt: Opaque | None = None
        # Each doubt starts an era. A value born before the current era is older than the doubt.
        self.era = 0
        # Where the keys that running loops are at were written, for the maps they are copied to.
        self.ranged_keys: dict[Value, Place] = {}
        self._clock = count(1)

    def start_doubt(self, cause: Opaque) -> None:
        self.doubt, self.era = cause, next(self._clock)

    @contextmanager
    def doubting(self, cause: Opaque | None) -> Iterator[None]:
        """Run in doubt about `cause`, or with None in no doubt at all."""
        before = self.doubt, self.era
        self.doubt, self.era = cause, next(self._clock) if cause else 0
        try:
            yield
        finally:
            self.doubt, self.era = before

    def write(self, holder: Scope | Struct | Map, key: Value, value: Value, place: Place) -> None:
        value = stored(value, self.era)
        if self.doubt and holder.born < self.era:
            value = either(holder.slots.get(key), value, self.doubt)
        holder.slots[key] = value
        if type(holder) is Struct:
            holder.places = {**holder.places, key: Place(*place[:3], next(self._clock))}
        elif type(holder) is Map:
            holder.places[key] = Place(*place[:3], next(self._clock))

    def write_through(self, pointer: Value, value: Value, place: Place) -> None:
        target = pointee(pointer)
        if type(pointer) is Reference:
            self.write(pointer.holder, pointer.name, value, place)
        elif type(target) is Struct and type(value) is Struct:
            for name in {*target.slots, *value.slots}:
                self.write(target, name, value.slots.get(name), value.places.get(name, place))
            target.unsure = value.unsure
        else:
            self.escape(pointer, Opaque(place))

    def write_index(self, container: Value, key: Value, value: Value, place: Place) -> None:
        if type(container) is Opaque:
            with self.doubting(container):
                for candidate in container.candidates:
                    self.write_index(candidate, key, value, place)
        elif type(container) is Struct:
            # An empty literal of a type whose shape is not known.
            container.unsure = Opaque(place)
        elif type(key) is Opaque:
            if type(container) in (Map, Slice):
                container.unsure = key
        elif type(container) is Map:
            key = _hashable(key)
            self.write(container, key, value, self.ranged_keys.get(key, place))
        elif type(container) is Slice and type(key) is int and 0 <= key < len(container.items):
            value = stored(value, self.era)
            if self.doubt and container.born < self.era:
                value = either(container.items[key], value, self.doubt)
            container.items[key] = value
            if container.cut_from:
                whole, offset = container.cut_from
                self.write_index(whole, offset + key, value, place)

    def delete(self, container: Value, key: Value, place: Place) -> None:
        if type(container) is not Map:
            self.escape(container, Opaque(place))
        elif type(key) is Opaque:
            self.budget.spend(place, ITEM * len(container.slots))
            with self.doubting(key):
                for candidate in container.slots:
                    self.write(container, candidate, None, place)
        elif (key := _hashable(key)) in container.slots:
            if self.doubt and container.born < self.era:
                self.write(container, key, None, place)
            else:
                del container.slots[key]

    def lookup(self, container: Value, key: Value, place: Place) -> tuple[Value, Value]:
        """`container[key]`, and whether it is there."""
        if type(container) is Opaque:
            found = [self.lookup(each, key, place)[0] for each in container.candidates]
            return one_of(found, container), derived(container)
        if type(container) is Map:
            return self._entry(container, key, place)
        if type(container) is Slice:
            if type(key) is int and 0 <= key < len(container.items):
                return container.items[key], True
            self.budget.spend(place, ITEM * len(container.items))
            cause = key if type(key) is Opaque else container.unsure or Opaque(place)
            return one_of(container.items, cause), True
        if type(container) is str and type(key) is int and 0 <= key < len(container):
            return ord(container[key]), True
        return (None, False) if container is None else (Opaque(place), Opaque(place))

    def _entry(self, container: Map, key: Value, place: Place) -> tuple[Value, Value]:
        if type(key) is Opaque:
            self.budget.spend(place, ITEM * len(container.slots))
            return one_of(list(container.slots.values()), key), derived(key)
        if (key := _hashable(key)) in container.slots:
            value = container.slots[key]
            return value, derived(value) if type(value) is Opaque and not value.present else True
        if container.unsure:
            return derived(container.unsure), derived(container.unsure)
        shape = underlying(container.type)
        return zero(shape.element if type(shape) is MapOf else None, place, self.era), False

    def escape(self, value: Value, cause: Opaque) -> None:
        """Give up on all that can be changed through `value`: unseen code has it now."""
        pending, seen = [value], set()
        while pending:
            value = pending.pop()
            if type(value) is Reference:
                pending.append(pointee(value))
                value.holder.slots[value.name] = derived(cause)
            elif type(value) is Pointer:
                value.target.unsure = cause
                pending.append(value.target)
            elif id(value) not in seen:
                seen.add(id(value))
                if type(value) is Map:
                    value.unsure = cause
                pending += _contents(value)
        self.budget.spend(cause.place, ITEM * len(seen))


def _contents(value: Value) -> list[Value]:
    if type(value) in (Struct, Map):
        return list(value.slots.values())
    if type(value) is Slice:
        return value.items
    return list(value.candidates) if type(value) is Opaque else []


def _hashable(key: Value) -> Value:
    if type(key) is Struct:
        return tuple(sorted((name, _hashable(member)) for name, member in key.slots.items()))
    return key


def one_of(values: list[Value], cause: Opaque) -> Opaque:
    candidates: dict[int, Value] = {}
    for value in values:
        for each in value.candidates if type(value) is Opaque else (value,):
            if type(each) in _CHANGEABLE:
                candidates[id(pointee(each))] = each
    return Opaque(cause.place, candidates=tuple(candidates.values()))


def either(left: Value, right: Value, cause: Opaque) -> Value:
    """All that is certain about a value that is one of these two."""
    if type(left) is type(right):
        if left == right:
            return left
        if type(left) is tuple and len(left) == len(right):
            return tuple(either(*pair, cause) for pair in zip(left, right, strict=True))
        if type(left) is Slice:
            pairs = takewhile(
                lambda pair: pair[0] == pair[1], zip(left.items, right.items, strict=False)
            )
            return Slice(left.type, [item for item, _ in pairs], left.born, cause)
        if type(left) is Struct and left.type == right.type:
            slots = {
                name: either(left.slots.get(name), right.slots.get(name), cause)
                for name in left.slots | right.slots
            }
            places = left.places | right.places
            unsure = left.unsure or right.unsure
            return Struct(left.type, slots, places, left.place, left.born, unsure)
    result = one_of([left, right], cause)
    result.present = is_present(left) and is_present(right)
    return result
