"""The other resources of a run, as seen from one unit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from changelint.model.resources import Resource
from changelint.plugins.platform import Link

# A platform, the name of one of its links, and a key.
Topic: TypeAlias = tuple[str, str, str]
# For a topic and a file, the other units that offer it, in groups of equal nearness.
Elsewhere: TypeAlias = Callable[[Topic, str], Iterable[Sequence["Neighbours"]]]


class Neighbours:
    """Answers from the unit itself, and from `elsewhere` once the engine knows who offers what.

    Until then it notes each question, and the engine checks the unit again if one has an answer.
    """

    __slots__ = ("_elsewhere", "_indexes", "asked", "resources")

    def __init__(self, resources: Sequence[Resource], elsewhere: Elsewhere | None = None) -> None:
        self.resources = resources
        self.asked: set[Topic] = set()
        self._elsewhere = elsewhere
        self._indexes: dict[str, dict[tuple[str, str, str | None], list[Resource]]] = {}

    def nearest(
        self, link: Link, key: str, origin: Resource, accept: Callable[[Resource], bool] = bool
    ) -> Resource | None:
        """A tie relates nothing."""
        for tier in self._tiers(link, key, origin):
            if accepted := list(filter(accept, tier)):
                return accepted[0] if len(accepted) == 1 else None
        return None

    def all(self, link: Link, key: str, origin: Resource) -> Iterator[Resource]:
        """The nearest first."""
        for tier in self._tiers(link, key, origin):
            yield from tier

    def _tiers(self, link: Link, key: str, origin: Resource) -> Iterator[Sequence[Resource]]:
        yield self._own(link, key, origin.platform, origin.scope)
        if origin.scope and not link.is_shared:
            return
        topic = origin.platform, link.name, key
        self.asked.add(topic)
        for units in self._elsewhere(topic, origin.file) if self._elsewhere else ():
            yield [found for unit in units for found in unit._own(link, key, origin.platform, "")]

    def _own(self, link: Link, key: str, platform: str, scope: str) -> Sequence[Resource]:
        if link.name not in self._indexes:
            index = self._indexes[link.name] = {}
            for resource in self.resources:
                if resource.type in link.types:
                    place = resource.platform, resource.scope, link.key(resource)
                    index.setdefault(place, []).append(resource)
        return self._indexes[link.name].get((platform, scope, key), ())
