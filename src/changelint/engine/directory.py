"""What the files of a run mean to each other: who offers what, and what moved where."""

from collections.abc import Iterable, Mapping, Sequence

from changelint.engine.outcome import Outcome
from changelint.engine.units import Moves
from changelint.model.resources import Identity
from changelint.pairs.nearness import Places
from changelint.pairs.neighbours import Topic


class Directory:
    def __init__(self) -> None:
        self._offering: dict[Topic, set[str]] = {}
        self._offered: dict[str, Sequence[Topic]] = {}
        self._places: dict[Topic, Places] = {}
        # Counts the entries, so that a later answer can be told from one already given.
        self.edition = 0
        self._editions: dict[Topic, int] = {}

    def enter(self, path: str, offered: Sequence[Topic]) -> None:
        """What a file offers, in the place of what it offered before."""
        if not (offered or path in self._offered):
            return
        for topic in set(self._offered.pop(path, ())):
            self._places.pop(topic, None)
            self._offering[topic].remove(path)
            if not self._offering[topic]:
                del self._offering[topic]
        if offered:
            self._offered[path] = offered
            self.edition += 1
        for topic in offered:
            self._editions[topic] = self.edition
            self._offering.setdefault(topic, set()).add(path)
            self._places.pop(topic, None)

    def answers(self, path: str, asked: Iterable[Topic], since: int = 0) -> bool:
        """Whether a file other than `path` offers a topic that was offered after that edition."""
        newer = (topic for topic in asked if self._editions.get(topic, 0) > since)
        offering = (self._offering.get(topic, ()) for topic in newer)
        return any(len(paths) > (path in paths) for paths in offering)

    def around(self, topic: Topic, origin: str) -> Iterable[list[str]]:
        if topic not in self._offering:
            return ()
        if topic not in self._places:
            self._places[topic] = Places(self._offering[topic])
        return self._places[topic].around(origin)


def find_moves(outcomes: Mapping[str, Outcome]) -> dict[str, Moves]:
    """It is a move if the file left and the file arrived in are each other's nearest."""
    sources: dict[Identity, list[str]] = {}
    destinations: dict[Identity, list[str]] = {}
    for path, outcome in outcomes.items():
        for identity in outcome.left:
            sources.setdefault(identity, []).append(path)
        for identity in outcome.arrived:
            destinations.setdefault(identity, []).append(path)
    origins: dict[str, dict[Identity, str]] = {}
    departed: dict[str, set[Identity]] = {}
    for identity in sources.keys() & destinations.keys():
        left, arrived = Places(sources[identity]), Places(destinations[identity])
        for destination in destinations[identity]:
            source = left.nearest(destination)
            if source and arrived.nearest(source) == destination:
                origins.setdefault(destination, {})[identity] = source
        # Even where a tie hides which copy it became, it was not deleted.
        for source in sources[identity]:
            if next(arrived.around(source), None):
                departed.setdefault(source, set()).add(identity)
    return {
        path: Moves(origins.get(path, {}), frozenset(departed.get(path, ())))
        for path in origins.keys() | departed.keys()
    }
