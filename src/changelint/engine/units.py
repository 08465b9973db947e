"""Checking one unit: read both sides, pair the resources, run the rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from changelint.engine.outcome import Outcome
from changelint.engine.reading import MARK, Project, Reading, Work, read, syntax_resource
from changelint.model.findings import Unchecked
from changelint.model.resources import OWN_PLATFORM, Identity, Resource
from changelint.model.text import Source
from changelint.pairs.neighbours import Elsewhere, Neighbours, Topic
from changelint.pairs.pair import Pair
from changelint.pairs.partners import partners
from changelint.plugins.readers import Side
from changelint.plugins.run import Run
from changelint.rules.book import RuleBook
from changelint.rules.evaluation import Verdict, evaluate

_KEPT_NEIGHBOURS = 64


class Moves(NamedTuple):
    """For one file: where its new resources were before, and which old ones went elsewhere."""

    origins: Mapping[Identity, str] = {}
    departed: frozenset[Identity] = frozenset()


class Sided(NamedTuple):
    new: Reading
    # None without an old side. The same reading if the unit did not change.
    old: Reading | None

    @property
    def size(self) -> int:
        """Of a file, in bytes."""
        new, old = self.new.source, self.old and self.old.source
        return (len(new.data) if new else 0) + (len(old.data) if old and old is not new else 0)


_NO_MOVES = Moves()


class UnitChecker:
    def __init__(self, run: Run, book: RuleBook) -> None:
        self._run = run
        self._book = book
        self._new_side = Side(run.sides.new, run)
        # Told the platform of the first file, before that is checked.
        self.on_first_platform: Callable[[str], None] | None = None
        self._neighbours: dict[str, Neighbours] = {}
        self._old_resources = lru_cache(_KEPT_NEIGHBOURS)(self._read_old_resources)

    def check(
        self, work: Work, moves: Moves = _NO_MOVES, elsewhere: Elsewhere | None = None
    ) -> Outcome:
        return self.check_sides(self.read(work), moves, elsewhere)

    def check_sides(
        self, sided: Sided, moves: Moves = _NO_MOVES, elsewhere: Elsewhere | None = None
    ) -> Outcome:
        new, old = sided
        if not (new.is_recognised or (old and old.resources)):
            return Outcome()
        if self.on_first_platform and new.source and new.resources:
            self.on_first_platform(new.resources[0].platform)
            self.on_first_platform = None
        neighbours = Neighbours(new.resources, elsewhere)
        pairs = self.pairs(sided, moves, neighbours)
        if comments := self._comments(new.source):
            pairs += self._own_pairs(comments)
        verdicts: list[Verdict] = []
        offered: list[Topic] = []
        unchecked, compared = new.unchecked.copy(), 0
        for pair in pairs:
            plan = self._book.plan(pair.resource)
            verdicts += evaluate(plan, pair)
            if pair.new and plan.offers:
                offered += self._offers(pair.new)
            if not pair.has_schema:
                unchecked += _without_schema(pair)
            compared += bool(pair.new and pair.old)
        if offered and new.source and (old is None or old is new):
            self._keep(new.source.path, Neighbours(new.resources))
        arrived, left = _unpaired(sided) if old is not new else ((), ())
        if old and old is not new and not old.is_whole:
            unchecked += _unreadable_old_side(old)
        files = len({r.file for r in new.resources}) if new.source is None else 0
        counts = files or int(new.is_recognised), len(new.resources), compared
        if not (verdicts or unchecked or new.problems):
            return Outcome(*counts, tuple(neighbours.asked), tuple(offered), arrived, left)
        # A message or a doubt may ask for more neighbours.
        judged = self._judge(verdicts, pairs)
        return Outcome(
            *counts,
            tuple(neighbours.asked),
            tuple(offered),
            arrived,
            left,
            judged.findings,
            judged.allowed,
            (*unchecked, *judged.unchecked),
            (*new.problems, *judged.problems),
        )

    def check_comments(self, path: str) -> Outcome:
        """Only the allowances in a file that is part of a project."""
        return self.check_own(self._comments(self._run.sides.new.source(path)))

    def check_own(self, resources: Iterable[Resource]) -> Outcome:
        pairs = self._own_pairs(resources)
        verdicts = [v for pair in pairs for v in evaluate(self._book.plan(pair.resource), pair)]
        return self._judge(verdicts, pairs) if verdicts else Outcome()

    @cached_property
    def _judge(self) -> Callable[[list[Verdict], list[Pair]], Outcome]:
        """A run without findings does not import what locates them."""
        from changelint.engine.allowances import Allowances
        from changelint.engine.judging import judge

        return partial(judge, allowances=Allowances(self._run.sides.old))

    def _own_pairs(self, resources: Iterable[Resource]) -> list[Pair]:
        return [Pair(self._run, resource, compared=False) for resource in resources]

    def _comments(self, source: Source | None) -> Iterable[Resource]:
        if not (source and MARK in source.text):
            return ()
        from changelint.engine import audit

        return audit.comments(source, self._book)

    def survey_moves(self, path: str) -> Outcome:
        """Only what arrived in and left a file that is not itself checked."""
        arrived, left = _unpaired(self.read(path))
        return Outcome(arrived=arrived, left=left)

    def survey_offers(self, path: str) -> Outcome:
        """Only what others can look up in a file that is not itself checked."""
        resources = read(path, self._new_side).resources
        return Outcome(offered=tuple(t for resource in resources for t in self._offers(resource)))

    def read(self, work: Work) -> Sided:
        sides = self._run.sides
        if sides.old is None:
            return Sided(read(work, self._new_side), None)
        if not (work.unit.changed if isinstance(work, Project) else work in sides.changed):
            unchanged = read(work, self._new_side)
            return Sided(unchanged, unchanged)
        old = read(work, Side(sides.old, self._run, is_old=True))
        new = read(work, self._new_side._replace(earlier=old.resources if old.is_whole else None))
        # Without the old side no change was checked, and that must not look like a pass.
        new.problems += [problem for problem in old.problems if not new.problems]
        return Sided(new, old)

    def pairs(self, sided: Sided, moves: Moves, neighbours: Neighbours) -> list[Pair]:
        run, (new, old) = self._run, sided
        if old is None or old is new:
            pairs = [
                Pair(run, resource, resource if old else None, neighbours, compared=bool(old))
                for resource in new.resources
            ]
        else:
            pairs = []
            for after, before in partners(new.resources, old.resources):
                if after and not before and after.identity in moves.origins:
                    before = self._old_resources(moves.origins[after.identity]).get(after.identity)
                if after:
                    compared = old.is_whole or before is not None
                    pairs.append(Pair(run, after, before, neighbours, compared=compared))
                elif before and new.is_whole and before.identity not in moves.departed:
                    pairs.append(Pair(run, None, before, neighbours))
        if new.errors:
            pairs += self._own_pairs(map(syntax_resource, new.errors))
        return pairs

    def _offers(self, resource: Resource) -> Iterator[Topic]:
        for link in () if resource.scope else self._book.plan(resource).offers:
            if (key := link.key(resource)) is not None:
                yield resource.platform, link.name, key

    def neighbours_in(self, path: str) -> Neighbours:
        known = self._neighbours.pop(path, None)
        return self._keep(path, known or Neighbours(read(path, self._new_side).resources))

    def _keep(self, path: str, neighbours: Neighbours) -> Neighbours:
        if len(self._neighbours) >= _KEPT_NEIGHBOURS:
            self.forget(next(iter(self._neighbours)))
        self._neighbours[path] = neighbours
        return neighbours

    def forget(self, path: str) -> None:
        self._neighbours.pop(path, None)

    def _read_old_resources(self, path: str) -> dict[Identity, Resource]:
        assert self._run.sides.old
        reading = read(path, Side(self._run.sides.old, self._run, is_old=True))
        return {resource.identity: resource for resource in reading.resources}


def _unpaired(sided: Sided) -> tuple[tuple[Identity, ...], tuple[Identity, ...]]:
    new, old = sided
    if old is None or not (new.is_whole and old.is_whole):
        return (), ()
    now, before = ({r.identity for r in side.resources if not r.scope} for side in (new, old))
    return tuple(now - before), tuple(before - now)


def _without_schema(pair: Pair) -> Iterator[Unchecked]:
    resource = pair.new
    if resource is None or resource.platform == OWN_PLATFORM:
        return
    if reason := pair.platform.without_schema(resource):
        yield Unchecked(resource.locator.locate(()).location, reason)


def _unreadable_old_side(old: Reading) -> Iterator[Unchecked]:
    for error in old.errors[:1]:
        reason = f"no change was checked, because the old side cannot be read: {error.message}"
        yield Unchecked(error.span.location, reason)
