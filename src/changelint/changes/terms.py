"""Text with holes in it, and when two such texts certainly differ."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import groupby, zip_longest

from changelint.model.values import Json, Unknown, fingerprint, leaves, map_leaves

_LONGEST_NAME = 120


@dataclass(frozen=True, slots=True)
class Symbol:
    """Something that only a deployment knows. Two with one `name` are the same."""

    name: str
    # Completes "depends on ...".
    reason: str = field(compare=False)
    # It tells a resource from all others, as an id does.
    identifies: bool = False
    # It will not be what it was.
    fresh: bool = False


@dataclass(frozen=True, slots=True)
class Text:
    """At least one symbol, and the literal text around it. Spelling does not show in it."""

    parts: tuple[str | Symbol, ...]

    @property
    def symbols(self) -> list[Symbol]:
        return [part for part in self.parts if isinstance(part, Symbol)]

    def __str__(self) -> str:
        return "".join(p if isinstance(p, str) else f"${{{p.name}}}" for p in self.parts)


def hole(name: str, reason: str, *, identifies: bool = False, fresh: bool = False) -> Text:
    return Text((Symbol(name, reason, identifies, fresh),))


def opaque(function: str, arguments: Json, reason: str = "") -> Text:
    """The result of a function that cannot be worked out."""
    inner = [s for _, leaf in leaves(arguments) if type(leaf) is Text for s in leaf.symbols]
    cause = max(inner, key=lambda symbol: symbol.fresh, default=None)
    if cause and (cause.fresh or not reason):
        reason = cause.reason
    name = f"{function}({map_leaves(arguments, spelt)})"
    # Calls nest, and a name must not grow with each.
    if len(name) > _LONGEST_NAME:
        name = f"{function}(#{sha256(name.encode(errors='replace')).hexdigest()[:16]})"
    return hole(name, reason or f"what {function} gives")


def spelt(scalar: Json) -> str:
    """Template languages convert between scalars: 20 is "20"."""
    return str(scalar).lower() if type(scalar) is bool else str(scalar)


def joined(pieces: Iterable[Json]) -> str | Text:
    flat = [part for piece in pieces for part in _parts(piece) if part != ""]
    parts: list[Json] = []
    for is_literal, group in groupby(flat, key=lambda part: type(part) is str):
        run: list[Json] = list(group)
        parts += ["".join(run)] if is_literal else run
    return "".join(parts) if all(type(part) is str for part in parts) else Text(tuple(parts))


def _parts(scalar: Json) -> tuple[str | Symbol, ...]:
    return scalar.parts if type(scalar) is Text else (spelt(scalar),)


def certainly_differ(left: Json, right: Json) -> bool:
    """Whether two scalars differ whatever their symbols stand for."""
    ours, theirs = _atoms(left), _atoms(right)
    for end in (0, -1):
        shared = 0
        for one, other in zip(ours[:: end or 1], theirs[:: end or 1], strict=False):
            if one != other:
                if _is_distinct(one) and _is_distinct(other) and type(one) is type(other):
                    return True
                break
            shared += 1
        ours, theirs = (
            side[: len(side) - shared] if end else side[shared:] for side in (ours, theirs)
        )
    if any(isinstance(atom, Symbol) and atom.fresh for atom in theirs):
        return True
    return not (ours and theirs) and any(map(_is_distinct, (*ours, *theirs)))


def _atoms(scalar: Json) -> list[str | Symbol]:
    return [atom for part in _parts(scalar) for atom in (part if type(part) is str else [part])]


def _is_distinct(atom: str | Symbol) -> bool:
    return isinstance(atom, str) or atom.identifies


def published(value: Json, *, fresh: bool = False) -> Json:
    """With an unknown in the place of each text that has holes."""

    def publish(leaf: Json) -> Json:
        if type(leaf) is not Text:
            return leaf
        cause = max(leaf.symbols, key=lambda symbol: symbol.fresh)
        is_reworded = fresh and not cause.fresh and len(leaf.parts) > 1
        return Unknown(str(leaf), "" if is_reworded else cause.reason, fresh)

    return map_leaves(value, publish)


def compared(old: Json, new: Json) -> tuple[Json, Json]:
    """Both sides published. An unknown is fresh where the sides certainly differ."""
    if is_equal(old, new):
        return published(new), published(new)
    if type(old) is dict and type(new) is dict:
        pairs = {key: compared(old.get(key), new.get(key)) for key in new | old}
        return {key: pairs[key][0] for key in old}, {key: pairs[key][1] for key in new}
    if type(old) is list and type(new) is list:
        return _compared_lists(old, new)
    are_scalars = not {type(old), type(new)} & {dict, list, type(None)}
    is_certain = certainly_differ(old, new) if are_scalars else old is None or new is None
    if are_scalars and not is_certain and type(new) is Text:
        return published(old), _blaming_what_is_new(old, new)
    return published(old, fresh=is_certain), published(new, fresh=is_certain)


def _blaming_what_is_new(old: Json, new: Text) -> Unknown:
    before = old.symbols if type(old) is Text else []
    changed = [s for s in new.symbols if s not in before] + [
        s for s in before if s not in new.symbols
    ]
    return Unknown(str(new), (changed or new.symbols)[0].reason)


def _compared_lists(old: list[Json], new: list[Json]) -> tuple[list[Json], list[Json]]:
    """Equal items pair first and the rest in order, as the core will pair them."""
    keys = [[_key(item) for item in side] for side in (old, new)]
    kept = {key: published(item) for key, item in zip(keys[1], new, strict=True)}
    shared = kept.keys() & keys[0]
    before, after = ([kept.get(key) for key in side] for side in keys)
    others = ([index for index, key in enumerate(side) if key not in shared] for side in keys)
    for was, now in zip_longest(*others):
        pair = compared(None if was is None else old[was], None if now is None else new[now])
        if was is not None:
            before[was] = pair[0]
        if now is not None:
            after[now] = pair[1]
    return before, after


def is_equal(left: Json, right: Json) -> bool:
    return _key(left) == _key(right)


def _key(value: Json) -> object:
    return fingerprint(
        map_leaves(value, lambda leaf: leaf if leaf is None or type(leaf) is Text else spelt(leaf))
    )
