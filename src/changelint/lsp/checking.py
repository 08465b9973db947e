"""A checker that outlives edits."""

from collections import deque

from changelint.engine.checker import Checker
from changelint.engine.reading import Work
from changelint.engine.units import Moves, Sided, UnitChecker
from changelint.pairs.neighbours import Neighbours
from changelint.pairs.pair import Pair
from changelint.plugins.run import Run
from changelint.rules.book import RuleBook

_KEPT_READINGS = 64


class _KeptUnits(UnitChecker):
    """Reads a unit once between two edits, for all of its open files, hovers and code actions."""

    def __init__(self, run: Run, book: RuleBook) -> None:
        super().__init__(run, book)
        # A unit's detail need not be hashable.
        self._readings: deque[tuple[Work, Sided]] = deque(maxlen=_KEPT_READINGS)

    def read(self, work: Work) -> Sided:
        sided = next((sided for known, sided in self._readings if known == work), None)
        if sided is None:
            self._readings.append((work, sided := super().read(work)))
        return sided

    def edited(self, path: str) -> None:
        self._readings.clear()
        self.forget(path)


class LiveChecker(Checker):
    unit_checker = _KeptUnits
    _units: _KeptUnits

    def edit(self, path: str, data: bytes) -> None:
        """Give a file new unsaved content, and forget what was worked out from the old."""
        self.run.sides.edit(path, data)
        self.run.forget()
        self._units.edited(path)
        self._surroundings.revise(path)

    def pairs_in(self, path: str) -> list[Pair]:
        """The resources that a file has a part in."""
        projects, _, files = self._divide(self.run.settings.included([path]))
        moves = self._moves({file: self._units.survey_moves(file) for file in files})
        work: list[Work] = [*projects, *files]
        return [
            pair
            for sided in map(self._units.read, work)
            for pair in self._units.pairs(
                sided, moves.get(path, Moves()), Neighbours(sided.new.resources, self._elsewhere)
            )
        ]
