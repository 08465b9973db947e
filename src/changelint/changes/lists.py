"""Which old item of a list is which new one."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence

from changelint.model.paths import Path, Step
from changelint.model.values import Json, fingerprint, value_at
from changelint.schemas.shapes import Shape

# Above this many comparisons, items that differ pair in order without a closer look.
_CLOSER_LOOKS = 400


def pair_items(
    old: Sequence[Json],
    new: Sequence[Json],
    identity: Sequence[str],
    alike: Callable[[int, int], bool],
) -> dict[int, int]:
    """The old index for each new one that has a partner.

    `alike` says whether two items differ in nothing that counts, such as an ignored field.
    """
    old_prints, new_prints = list(map(fingerprint, old)), list(map(fingerprint, new))
    partners = {i: i for i in range(min(len(old), len(new))) if old_prints[i] == new_prints[i]}
    _pair_by(old_prints, new_prints, partners)
    if identity:
        old_keys, new_keys = (
            [fingerprint([value_at(item, (key,)) for key in identity]) for item in items]
            for items in (old, new)
        )
        _pair_by(old_keys, new_keys, partners)
        return partners
    spare = sorted(set(range(len(old))).difference(partners.values()))
    unpaired = [index for index in range(len(new)) if index not in partners]
    if 1 < len(spare) * len(unpaired) <= _CLOSER_LOOKS:
        for index in unpaired:
            if (partner := next((i for i in spare if alike(i, index)), None)) is not None:
                partners[index] = partner
                spare.remove(partner)
    partners.update(zip([i for i in unpaired if i not in partners], spare, strict=False))
    return partners


def _pair_by(old: Sequence[Hashable], new: Sequence[Hashable], partners: dict[int, int]) -> None:
    taken = set(partners.values())
    spare: dict[Hashable, deque[int]] = {}
    for index, key in enumerate(old):
        if index not in taken:
            spare.setdefault(key, deque()).append(index)
    for index, key in enumerate(new):
        if index not in partners and spare.get(key):
            partners[index] = spare[key].popleft()


def counterpart(path: Path, value: Json, other: Json, shape: Shape) -> Path:
    """`path`, which counts in `value`, with the indexes that its items have in `other`.

    An item that `other` lacks gets an index past its end.
    """
    steps: list[Step] = []
    for step in path:
        identity, shape = shape.keywords.get("identity"), shape.child(step)
        value = value_at(value, (step,))
        if identity and type(other) is list:
            keys = [_identity_of(item, identity, shape) for item in (*other, value)]
            step = keys.index(keys[-1])
        other = value_at(other, (step,))
        steps.append(step)
    return tuple(steps)


def _identity_of(item: Json, keys: Sequence[str], shape: Shape) -> list[Json]:
    return [value_at(item, (key,)) or shape.child(key).keywords.get("default") for key in keys]
