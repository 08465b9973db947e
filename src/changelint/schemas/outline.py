"""The places in a schema that carry keywords about change."""

from collections import deque
from collections.abc import Iterator

from changelint.model.paths import Pattern, Wildcard
from changelint.model.values import Json
from changelint.schemas.shapes import Shape

# A key that no schema declares, to reach the values of a map.
_ANY_KEY = "\0"
# Types that refer to each other can be reached along endless numbers of paths.
_MOST_PLACES = 20_000


def places(root: Shape, keyword: str = "") -> Iterator[tuple[Pattern, dict[str, Json]]]:
    """Each outermost place with `keyword`, with its keywords; or without one, every place."""
    pending: deque[tuple[Pattern, Shape, frozenset[int]]] = deque([((), root, frozenset())])
    for _ in range(_MOST_PLACES):
        if not pending:
            return
        path, shape, above = pending.popleft()
        shape = shape.widest
        found = shape.keywords.get(keyword)
        if found or (path and not keyword):
            yield path, shape.keywords
        holders = {id(node) for node in shape.nodes if node.keys() & {"properties", "items"}}
        if found is True or not holders.isdisjoint(above) or path.count(Wildcard.KEY) > 3:
            continue
        children: list[tuple[Json, Shape]] = [
            (name, shape.child(name)) for name in shape.properties
        ]
        others = [(Wildcard.KEY, shape.child(_ANY_KEY)), (Wildcard.ITEM, shape.child(0))]
        for step, child in (*children, *others):
            if child.reaches(keyword) if keyword else child.nodes:
                pending.append(((*path, step), child, above | holders))
