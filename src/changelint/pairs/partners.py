"""Which old resource of a unit is which new one."""

from collections.abc import Iterator, Sequence

from changelint.changes.lists import pair_items
from changelint.model.resources import Identity, Resource


def partners(
    new: Sequence[Resource], old: Sequence[Resource]
) -> Iterator[tuple[Resource | None, Resource | None]]:
    """Each new resource with its old self or None, then each old one that is left."""
    before: dict[Identity, list[Resource]] = {}
    after: dict[Identity, list[Resource]] = {}
    for resource in old:
        before.setdefault(resource.identity, []).append(resource)
    for resource in new:
        after.setdefault(resource.previously or resource.identity, []).append(resource)
    found: dict[Resource, Resource] = {}
    for identity in after.keys() & before.keys():
        # A declared move takes its old side from a newcomer under the old name.
        claimants = [one for one in after[identity] if one.previously] or after[identity]
        found.update(_pair_namesakes(claimants, before[identity]))
    yield from ((resource, found.get(resource)) for resource in new)
    # Dropping the second copy of a resource removes nothing.
    yield from ((None, copies[0]) for identity, copies in before.items() if identity not in after)


def _pair_namesakes(new: list[Resource], old: list[Resource]) -> dict[Resource, Resource]:
    """Like the items of a list: the equal ones first, the rest in order."""
    if len(new) == len(old) == 1:
        return {new[0]: old[0]}
    old_values, new_values = ([resource.value for resource in side] for side in (old, new))
    indexes = pair_items(old_values, new_values, (), lambda *_: False)
    return {new[now]: old[then] for now, then in indexes.items()}
