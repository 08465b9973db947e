"""Planning made-up changes to one resource type, many members at a time."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from changelint.model.values import Json, Unknown, same
from changelint.platforms.terraform.probe.configs import (
    Member,
    Names,
    Schema,
    applied,
    body_of,
    completed,
    nested,
    proposed,
    value_of,
)
from changelint.platforms.terraform.probe.provider import Crashed, Plan, Problem, Provider
from changelint.platforms.terraform.probe.samples import guesses


class Change(NamedTuple):
    old: Json
    new: Json


Changes: TypeAlias = Mapping[Member, Change]

# A restart takes seconds, and a type that crashes this often will go on doing so.
_CRASH_LIMIT = 3
# A call costs in proportion to the size of the type's schema, so a large type gets fewer.
_WORK_LIMIT, _FEWEST_CALLS, _MOST_CALLS = 1_000_000, 12, 2500
_FAILED = Plan(None, frozenset(), [Problem((), "no answer")], legacy=False)


class Outcome(Enum):
    REPLACED = auto()
    UPDATED = auto()
    # The provider planned the old value: it takes the two for equal, or keeps what is dropped.
    KEPT = auto()
    # Replaced only in the company of other arguments.
    CONDITIONAL = auto()
    FAILED = auto()


class Trials:
    def __init__(self, provider: Provider, type_name: str, schema: Schema) -> None:
        self._provider, self._type_name, self._schema = provider, type_name, schema
        self._crashes = 0
        self._calls_left = min(_FEWEST_CALLS + _WORK_LIMIT // _size(schema), _MOST_CALLS)
        self._created: dict[str, Plan] = {}
        # What required members hold, and what else every configuration needs to be planned.
        self.required: dict[Names, Json] = {}
        self.base: dict[Names, Json] = {}
        self.legacy = False
        self.last_complaint = ""

    @property
    def is_spent(self) -> bool:
        return self._crashes >= _CRASH_LIMIT or self._calls_left <= 0

    @contextmanager
    def alongside(self, company: Mapping[Names, Json]) -> Iterator[None]:
        base, self.base = self.base, {**self.base, **company}
        try:
            yield
        finally:
            self.base = base

    def validate(self, values: Mapping[Names, Json]) -> list[Problem]:
        try:
            return self._provider.validate(self._type_name, self._config(values))
        except Crashed:
            self._crashes += 1
            return []

    def create(self, values: Mapping[Names, Json]) -> Plan:
        config = self._config(values)
        if (key := repr(config)) not in self._created:
            self._created[key] = self._plan(None, config, config)
        return self._created[key]

    def can_update(self) -> bool:
        return not self._update({}, self._state({})).problems

    def outcomes(self, changes: Changes, retry_kept: bool = False) -> dict[Member, Outcome]:
        """What each change does. One plan answers for all, unless it fails or is ambiguous."""
        if not changes or self.is_spent:
            return dict.fromkeys(changes, Outcome.FAILED)
        prior = self._state({member.path: change.old for member, change in changes.items()})
        plan = self._update({member.path: change.new for member, change in changes.items()}, prior)
        found = {member: self._outcome(member, changes[member], prior, plan) for member in changes}
        if len(changes) == 1:
            return found
        unsettled = (Outcome.FAILED, Outcome.KEPT) if retry_kept else (Outcome.FAILED,)
        unclear = [
            member
            for member in changes
            if found[member] in unsettled or self._shares_blame(member, changes, plan)
        ]
        if len(unclear) == len(changes):
            for half in (unclear[: len(unclear) // 2], unclear[len(unclear) // 2 :]):
                found |= self.outcomes(_only(changes, half), retry_kept)
            return found
        replaced = [m for m in changes if found[m] is Outcome.REPLACED and m not in unclear]
        if len(replaced) < len(changes):
            for member, alone in self.outcomes(_only(changes, replaced)).items():
                if alone in (Outcome.UPDATED, Outcome.CONDITIONAL):
                    found[member] = Outcome.CONDITIONAL
        return found | self.outcomes(_only(changes, unclear), retry_kept)

    def unknown_after(self, member: Member, change: Change) -> set[str]:
        """The computed attributes that an update of `member` leaves unknown until it is applied."""
        prior = self._state({member.path: change.old})
        untried = {
            name: guesses(name)
            for name, schema in self._schema["properties"].items()
            if schema.get("computed") is True and schema.get("type") == "string" and not prior[name]
        }
        while True:
            filled = {name: texts[0] for name, texts in untried.items() if texts}
            plan = self._update({member.path: change.new}, prior | filled)
            if not plan.problems:
                return {name for name in filled if type(plan.planned[name]) is Unknown}
            refused = {problem.path[0] for problem in plan.problems if problem.path} & filled.keys()
            if not refused:
                return set()
            for name in refused:
                untried[name].pop(0)

    def _outcome(self, member: Member, change: Change, prior: Json, plan: Plan) -> Outcome:
        if plan.problems:
            return Outcome.FAILED
        old, new = (value_of(self._schema, side, member.path) for side in (prior, plan.planned))
        if same(old, new) or (member.is_nested and change.new is None and _is_filled(new)):
            return Outcome.KEPT
        return Outcome.REPLACED if _blamed(member, plan) else Outcome.UPDATED

    def _shares_blame(self, member: Member, changes: Changes, plan: Plan) -> bool:
        """Whether the provider names only a container, for what may be a neighbour's doing."""
        containers = [path for path in _blamed(member, plan) if len(path) < len(member.path)]
        return (member.in_set or self.legacy) and any(
            other is not member and other.path[: len(path)] == path
            for path in containers
            for other in changes
        )

    def _state(self, values: Mapping[Names, Json]) -> Json:
        created = self.create(values)
        planned = self._config(values) if created.problems else created.planned
        state = applied(self._schema, planned, self.legacy)
        if self.legacy:
            # To the SDK, a state without an id is no state.
            state["id"] = state.get("id") or guesses("id")[0]
        return state

    def _update(self, values: Mapping[Names, Json], prior: Json) -> Plan:
        config = self._config(values)
        return self._plan(prior, proposed(self._schema, prior, config), config)

    def _config(self, values: Mapping[Names, Json]) -> Json:
        return completed(self._schema, nested({**self.base, **values}), self.required)

    def _plan(self, prior: Json, proposal: Json, config: Json) -> Plan:
        if self.is_spent:
            return _FAILED
        self._calls_left -= 1
        try:
            plan = self._provider.plan(self._type_name, prior, proposal, config)
        except Crashed:
            self._crashes += 1
            return _FAILED
        self.legacy |= plan.legacy
        if plan.problems:
            self.last_complaint = " ".join(problem.text for problem in plan.problems)
        return plan


def _blamed(member: Member, plan: Plan) -> list[Names]:
    """The paths in the plan's reasons for replacement that lie above, at or under `member`."""
    return [
        path
        for path in plan.requires_replace
        if path[: len(member.path)] == member.path[: len(path)]
    ]


def _size(schema: Schema) -> int:
    body = body_of(schema)
    return 1 + sum(map(_size, body["properties"].values())) if body else 1


def _is_filled(block: Json) -> bool:
    return type(block) is not Unknown and bool(block)


def _only(changes: Changes, members: Iterable[Member]) -> Changes:
    return {member: changes[member] for member in members}
