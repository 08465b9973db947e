"""A whole run.

Every unit is first checked as if it stood alone, which is right for most and needs nothing
shared between workers. Only those that turn out to concern another file are checked again.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from changelint import limits
from changelint.engine.batches import in_stages, one_by_one
from changelint.engine.directory import Directory, find_moves
from changelint.engine.opening import Opening
from changelint.engine.outcome import Outcome
from changelint.engine.reading import MARK, Project, Work, readable_files, readable_suffixes
from changelint.engine.setup import prepare
from changelint.engine.surroundings import Surroundings
from changelint.engine.units import Moves, UnitChecker
from changelint.engine.workers import Progress, spread
from changelint.model.findings import SEVERITIES, Finding, Report, Summary, Unchecked
from changelint.model.problems import CannotCheck
from changelint.model.text import Location
from changelint.options import Options
from changelint.pairs.neighbours import Elsewhere, Neighbours, Topic
from changelint.rules.packs import Pack
from changelint.sources.disk import label_of
from changelint.sources.tree import join

T = TypeVar("T", bound=Work)

# More answers do not stay in memory, unless a second look takes the files by their questions.
_MOST_EARLY_OFFERS = 128


class Checker:
    unit_checker = UnitChecker

    def __init__(
        self, start: Options | Opening, progress: Progress | None = None, packs: Sequence[Pack] = ()
    ) -> None:
        """`packs` are loaded ones to use beside those that the options name."""
        sys.setrecursionlimit(max(sys.getrecursionlimit(), limits.PYTHON_FRAMES))
        self.run, self.book = prepare(start, packs)
        self._progress = progress
        self._units = self.unit_checker(self.run, self.book)
        self._directory = Directory()
        survey = partial(self._each, self._units.survey_offers)
        self._surroundings = Surroundings(self.run, self.book, self._directory, survey)

    def check(self) -> Report:
        run = self.run
        if run.options.changed and run.sides.old is None and not run.sides.repository:
            raise CannotCheck("--changed needs an old side: a git repository, or --old.")
        if run.options.manager and not run.options.live:
            raise CannotCheck("--manager needs --live, which shows who owns each field.")
        only_changed = run.options.changed and run.sides.old is not None
        self._units.on_first_platform = self._surroundings.expect
        try:
            paths = run.sides.selection(only_changed=only_changed)
            more = [*self._audit(), self._submodules(only_changed), self._unreadable_folders()]
            return self.check_paths(paths, more)
        finally:
            run.sides.close()

    def _submodules(self, only_changed: bool) -> Outcome:
        sides = self.run.sides
        paths = self.run.settings.included(sides.submodules(only_changed=only_changed))
        reason = "it is a submodule, with a history of its own; name it to check it"
        places = (Location(sides.disk.label(path), 1, 1, 1, 1) for path in paths)
        return Outcome(unchecked=tuple(Unchecked(place, reason) for place in places))

    def _unreadable_folders(self) -> Outcome:
        sides = self.run.sides
        reasons = sides.repository.unreadable() if sides.repository else {}
        cure = "List it in .gitignore, or under `exclude` in changelint.yaml."
        problems = (
            CannotCheck(f"cannot read {sides.disk.label(path)}: {reasons[path]}. {cure}")
            for path in self.run.settings.included(filter(sides.is_selected, reasons))
        )
        return Outcome(problems=tuple(problems))

    def _audit(self) -> list[Outcome]:
        """What the change does to the gate: its commits' trailers, and the files that govern it."""
        run, old = self.run, self.run.sides.old
        if not (old and run.sides.changed):
            return []
        messages = old.messages if run.sides.folders else ()
        if not (run.options.trust_base or any(MARK in m.text.lower() for m in messages)):
            return []
        from changelint.engine import audit

        controls = audit.changed_controls(run) if run.options.trust_base else ()
        return [self._units.check_own((*audit.trailers(old, self.book), *controls))]

    def check_paths(self, paths: Iterable[str], more: Sequence[Outcome] = ()) -> Report:
        projects, claimed, files = self._divide(self.run.settings.included(paths))
        of_projects = self._each(self._units.check, projects, self._progress)
        by_file, heard = self._check_files(files)
        self._settle(by_file, heard, of_projects, claimed)
        of_projects = self._settle_projects(projects, of_projects)
        comments = map(self._units.check_comments, claimed)
        report = self._report([*of_projects, *by_file.values(), *comments, *more])
        if not self.run.options.no_baseline and (source := self.run.settings.baseline()):
            from changelint.engine.baseline import Baseline

            return Baseline(self.run, source).apply(report)
        return report

    def _divide(self, paths: list[str]) -> tuple[list[Project], list[str], list[str]]:
        """The projects, the files that they claim, and the files that stand alone."""
        projects: list[Project] = []
        parts: list[str] = []
        for reader in self.run.plugins.project_readers:
            units, claimed = reader.claim(paths, self.run)
            projects += [Project(reader, unit) for unit in units]
            if taken := set(claimed):
                parts += filter(taken.__contains__, paths)
                paths = [path for path in paths if path not in taken]
        suffixes, named = readable_suffixes(self.run), self.run.sides.named
        return projects, parts, [path for path in paths if path.endswith(suffixes) or path in named]

    def _check_files(self, files: list[str]) -> tuple[dict[str, Outcome], dict[str, int]]:
        """Also gives, for each file that had answers, the edition of the directory that it saw.

        The files that others are likely to ask for go first, which spares those a second look.
        """
        likely: set[str] = set()
        for link in (link for one in self.run.plugins.listed("platforms") for link in one.links):
            likely.update(p for word in link.path_words for p in files if word in p.lower())
        outcomes = self._enter(sorted(likely), None)
        others = [path for path in files if path not in likely] if likely else files
        is_heard = 0 < sum(len(one.offered) for one in outcomes.values()) <= _MOST_EARLY_OFFERS
        heard = dict.fromkeys(others if is_heard else (), self._directory.edition)
        outcomes |= self._enter(others, self._elsewhere if is_heard else None)
        return {path: outcomes[path] for path in files} if likely else outcomes, heard

    def _enter(self, paths: list[str], elsewhere: Elsewhere | None) -> dict[str, Outcome]:
        check = partial(self._units.check_sides, elsewhere=elsewhere)

        def staged(batch: Sequence[str]) -> Iterator[Outcome]:
            if self.run.sides.old:
                self.run.sides.old.expect(batch)
            return in_stages(self._units.read, check, batch)

        checked = spread(staged, paths, self.run.options.jobs, self._progress)
        outcomes = dict(zip(paths, checked, strict=True))
        for path, outcome in outcomes.items():
            self._directory.enter(path, outcome.offered)
        return outcomes

    def _settle(
        self,
        outcomes: dict[str, Outcome],
        heard: dict[str, int],
        of_projects: list[Outcome],
        claimed: list[str],
    ) -> None:
        """Check again each file that had a move, or asked what it has not heard the answer to."""
        moves = self._moves(outcomes)

        def check_again(path: str) -> Outcome:
            return self._units.check(path, moves.get(path, Moves()), self._elsewhere)

        def search() -> bool:
            asked = (t for one in (*outcomes.values(), *of_projects) for t in one.asked)
            return self._surroundings.search(asked, outcomes, claimed)

        search()
        while True:
            again = [
                path
                for path, outcome in outcomes.items()
                if path in moves
                or (
                    outcome.asked
                    and self._directory.answers(path, outcome.asked, heard.get(path, 0))
                )
            ]
            # Files that ask the same stay together, while the answer is still in memory.
            again.sort(key=lambda path: sorted(outcomes[path].asked))
            outcomes.update(zip(again, self._each(check_again, again), strict=True))
            # The second look may ask about types that nobody has searched for.
            if not (again and search()):
                return

    def _settle_projects(self, projects: list[Project], outcomes: list[Outcome]) -> list[Outcome]:
        asking = [i for i, one in enumerate(outcomes) if self._directory.answers("", one.asked)]
        check_again = partial(self._units.check, elsewhere=self._elsewhere)
        again = dict(
            zip(asking, self._each(check_again, [projects[i] for i in asking]), strict=True)
        )
        return [again.get(index, outcome) for index, outcome in enumerate(outcomes)]

    def _moves(self, outcomes: dict[str, Outcome]) -> dict[str, Moves]:
        unpaired = {path: one for path, one in outcomes.items() if one.arrived or one.left}
        if not unpaired:
            return {}
        others = readable_files(self.run.sides.changed - outcomes.keys(), self.run)
        unpaired.update(zip(others, self._each(self._units.survey_moves, others), strict=True))
        return find_moves(unpaired)

    def _elsewhere(self, topic: Topic, origin: str) -> Iterator[Sequence[Neighbours]]:
        for paths in self._directory.around(topic, origin):
            yield list(map(self._units.neighbours_in, paths))

    def _each(
        self, function: Callable[[T], Outcome], items: Sequence[T], progress: Progress | None = None
    ) -> list[Outcome]:
        are_slow = bool(items) and isinstance(items[0], Project)
        jobs = self.run.options.jobs
        return spread(partial(one_by_one, function), items, jobs, progress, are_slow=are_slow)

    def _report(self, outcomes: Sequence[Outcome]) -> Report:
        old = self.run.sides.old
        problems = {str(problem): problem for one in outcomes for problem in one.problems}
        findings = {_order(finding): finding for one in outcomes for finding in one.findings}
        allowed = {_order(a.finding): a for one in outcomes for a in one.allowed}
        return Report(
            tuple(findings[key] for key in sorted(findings)),
            tuple(allowed[key] for key in sorted(allowed)),
            tuple(sorted({note for one in outcomes for note in one.unchecked})),
            tuple(problems.values()),
            Summary(
                files=sum(one.files for one in outcomes),
                resources=sum(one.resources for one in outcomes),
                compared=sum(one.compared for one in outcomes),
                base=old.name if old else "",
            ),
            join("", label_of(self.run.sides.root, self.run.sides.cwd)),
            saw_live=bool(self.run.options.live),
        )


def _order(finding: Finding) -> tuple[object, ...]:
    rank = SEVERITIES.index(finding.severity)
    return finding.location, rank, finding.rule, finding.resource, finding.message
