"""Everything that planning can tell about one resource type, written into its schema."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, islice, permutations

from changelint.model.values import Json, Unknown, first_unknown, same
from changelint.platforms.terraform.probe.configs import (
    Member,
    Names,
    Schema,
    body_of,
    members_of,
    value_of,
)
from changelint.platforms.terraform.probe.provider import Provider
from changelint.platforms.terraform.probe.samples import Samples
from changelint.platforms.terraform.probe.trials import Change, Outcome, Trials
from changelint.platforms.terraform.probe.verdicts import (
    UNDECIDED,
    Observed,
    argument_verdict,
    block_verdict,
    lay_verdict,
)

# Recursive blocks, unrolled, give some types 100,000 members. Levels past this many are left out.
_MEMBER_LIMIT = 1200
_CHOICE_LIMIT = 6
_COMPANY_LIMIT = 60
# The SDK adds the first two to every type; the third mirrors `tags`.
_BOOKKEEPING = ("id", "timeouts", "tags_all")

# Another spelling of a string, and the canonical form for a provider that takes both as one.
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "canonicalJson({})": lambda text: text.replace('":', '": '),
    "{}.lowerAscii()": lambda text: text if '":' in text else text.swapcase(),
    "{}.trim()": lambda text: text if '":' in text else text + "\n",
}


class Survey:
    def __init__(
        self, provider: Provider, type_name: str, schema: Schema, settings: Mapping[str, Json]
    ) -> None:
        self._schema, self._settings = schema, settings
        self._trials = Trials(provider, type_name, schema)
        self._seen: dict[Member, Observed] = defaultdict(Observed)
        self._levels, self._too_deep = _levels(schema)
        self._members = [member for level in self._levels for member in level]
        self._samples = Samples(self._members, self._trials.validate)
        self._values = {member: self._samples.values(member) for member in self._members}
        # Keywords wait here, since the schema that plans are built from must stay the provider's.
        self._found: dict[Member, Schema] = defaultdict(dict)

    def run(self) -> None:
        self._trials.required = self._side(0)
        can_update = self._find_base()
        for level in self._levels:
            self._find_defaults(level)
            if can_update:
                self._try_changes(level)
        if can_update:
            self._find_recomputed()
            self._find_spellings(self._members)
            for level in self._levels:
                self._try_choices(level)
            for member in self._members:
                if not self._seen[member].is_decided and not self._trials.is_spent:
                    self._try_harder(member)
        for member in reversed(self._members):
            self._conclude(member)
        # Deeper levels repeat those above: where nothing above replaces, nothing below does.
        replacing = {member.path[0] for member in self._members if "immutable" in member.schema}
        for member in self._too_deep:
            _cut_off(member.schema)
            if member.path[0] in replacing:
                member.schema["immutable"] = UNDECIDED

    def _side(self, side: int) -> dict[Names, Json]:
        return {member.path: values[:2][side] for member, values in self._values.items()}

    def _present(self, member: Member) -> Json:
        return True if member.schema.get("type") == "boolean" else self._values[member][0]

    def _companies(self, near: Names) -> Iterator[dict[Names, Json]]:
        """Arguments whose presence may satisfy the provider: first those it complained about."""
        named: list[Member] = []
        while more := [m for m in self._complained_about() if m.path != near and m not in named]:
            named += more
            yield {member.path: self._present(member) for member in named}
        yield dict.fromkeys(self._trials.base)
        around = [
            m for m in self._members if m.path != near and m.path[:-1] == near[: len(m.path) - 1]
        ]
        around.sort(key=lambda member: (member not in self._samples.enumerated, -len(member.path)))
        for member in dict.fromkeys(named + around):
            for value in self._values[member][:_CHOICE_LIMIT]:
                yield {member.path: value}

    def _complained_about(self) -> list[Member]:
        words = set(re.findall(r"\w+", self._trials.last_complaint))
        return [member for member in self._members if words.issuperset(member.path[-2:])]

    def _find_base(self) -> bool:
        """Some types cannot be planned with the required arguments alone: look for what else."""
        trials = self._trials
        if not trials.create({}).problems and trials.can_update():
            return True
        updatable: list[dict[Names, Json]] = [{}] if trials.can_update() else []
        for company in islice(self._companies(()), _COMPANY_LIMIT):
            with trials.alongside(company):
                if trials.can_update():
                    updatable.append(company)
                    if not trials.create({}).problems:
                        updatable = [company]
                        break
        trials.base = updatable[0] if updatable else {}
        return bool(updatable)

    def _find_defaults(self, level: list[Member]) -> None:
        optional = [member for member in level if not member.required]
        planned = self._planned(optional)
        # What follows the required arguments is derived from them, and is no default.
        self._trials.required = self._side(-1)
        others = self._planned([member for member in planned if "computed" in member.schema])
        self._trials.required = self._side(0)
        for member, value in planned.items():
            found, name = self._found[member], member.path[-1]
            if type(value) is Unknown and member.is_nested:
                found["computed"] = "optional"
            elif first_unknown(value) or member.schema.get("block") or "type" not in member.schema:
                continue
            elif type(value) is str and self._settings.get(name) == value:
                found["fromProvider"] = name
            elif same(others.get(member, value), value) and (value or not self._trials.legacy):
                # The Framework calls an attribute with a default computed, but dropping it counts.
                found |= {"default": value, "computed": None}

    def _planned(self, members: list[Member]) -> dict[Member, Json]:
        """What creating the resource puts in place of `members` when they are left out."""
        if not members:
            return {}
        plan = self._trials.create({member.path: None for member in members})
        if plan.problems:
            half = len(members) // 2
            return self._planned(members[:half]) | self._planned(members[half:]) if half else {}
        values = {member: value_of(self._schema, plan.planned, member.path) for member in members}
        return {member: value for member, value in values.items() if value is not None}

    def _try_changes(self, members: list[Member]) -> None:
        trials = self._trials
        ups = {m: Change(*self._values[m][:2]) for m in members if len(self._values[m]) > 1}
        for member, outcome in trials.outcomes(ups, retry_kept=True).items():
            self._seen[member].up = outcome
        downs = {member: Change(change.new, change.old) for member, change in ups.items()}
        for member, outcome in trials.outcomes(downs).items():
            self._seen[member].down = outcome
        optional = [
            member
            for member in members
            if not member.required and not self._found[member].keys() & {"default", "fromProvider"}
        ]
        drops = {member: Change(self._present(member), None) for member in optional}
        for member, outcome in trials.outcomes(drops).items():
            self._seen[member].dropped = outcome
        # What a computed argument held before it was first written is not for us to make up.
        adds = {
            member: Change(None, self._present(member))
            for member in optional
            if "computed" not in member.schema or member.is_nested or member not in ups
        }
        for member, outcome in trials.outcomes(adds).items():
            self._seen[member].added = outcome

    def _try_choices(self, members: list[Member]) -> None:
        """Every change between the values of a short enumeration: some go one way only."""
        short = {
            member: self._values[member]
            for member in members
            if member in self._samples.enumerated
            and member.schema.get("type") == "string"
            and len(self._values[member]) <= _CHOICE_LIMIT
            and self._seen[member].is_decided
        }
        for old, new in permutations(range(_CHOICE_LIMIT), 2):
            changes = {
                member: Change(choices[old], choices[new])
                for member, choices in short.items()
                if max(old, new) < len(choices)
            }
            for member, outcome in self._trials.outcomes(changes).items():
                self._seen[member].choices[changes[member]] = outcome

    def _try_harder(self, member: Member) -> None:
        """Looks for other values, or for other arguments, with which a change can be planned."""
        own = self._values[member]
        if self._is_answered(member, own):
            return
        attempts: Iterator[tuple[list[Json], dict[Names, Json]]] = chain(
            ((values, {}) for values in self._samples.alternatives(member)),
            ((own, company) for company in islice(self._companies(member.path), _COMPANY_LIMIT)),
        )
        for values, company in attempts:
            with self._trials.alongside(company):
                if self._is_answered(member, values):
                    self._values[member] = values
                    self._try_changes([member])
                    self._find_spellings([member])
                    return

    def _is_answered(self, member: Member, values: list[Json]) -> bool:
        change = Change(*values[:2]) if len(values) > 1 else Change(None, values[0])
        outcome = self._trials.outcomes({member: change})[member]
        return outcome in (Outcome.REPLACED, Outcome.UPDATED)

    def _find_recomputed(self) -> None:
        """Attributes that are unknown after any update, judged by two unrelated updates."""
        updated = [member for member in self._levels[0] if self._seen[member].up is Outcome.UPDATED]
        if self._trials.legacy or not updated:
            return
        answers = [
            self._trials.unknown_after(member, Change(*self._values[member][:2]))
            for member in (updated[0], updated[-1])
        ]
        for name in set.intersection(*answers):
            self._schema["properties"][name]["recomputed"] = True

    def _find_spellings(self, members: list[Member]) -> None:
        texts = {
            member: self._values[member][0]
            for member in members
            if member.schema.get("type") == "string" and self._seen[member].up is Outcome.REPLACED
        }
        for form, respell in _SPELLINGS.items():
            changes = {
                m: Change(text, respell(text)) for m, text in texts.items() if respell(text) != text
            }
            for member, outcome in self._trials.outcomes(changes, retry_kept=True).items():
                if outcome is Outcome.KEPT:
                    found = self._found[member]
                    found["canonical"] = form.format(found.get("canonical", "self"))

    def _conclude(self, member: Member) -> None:
        schema, seen, found = member.schema, self._seen[member], self._found[member]
        if seen.dropped is Outcome.KEPT and Outcome.KEPT not in (seen.up, seen.added):
            # A block whose absence the provider overlooks is there all the same, with its defaults.
            is_overlooked = "block" in schema and "items" in schema and "computed" not in found
            is_bare = not any(inner.required for inner in members_of(schema))
            if is_overlooked and is_bare:
                found["default"] = [{}]
            else:
                found["computed"] = "optional"
        schema |= found
        if schema.get("computed", True) is None:
            del schema["computed"]
        if self._trials.legacy and _zero_is_absent(member):
            schema["omitEmpty"] = True
        if member.is_nested:
            lay_verdict(schema, block_verdict(member, seen))
        elif len(self._values[member]) > 1 or not (member.required or "default" in schema):
            lay_verdict(schema, argument_verdict(member, seen))


def _zero_is_absent(member: Member) -> bool:
    if member.required or member.schema.keys() & {"block", "default"}:
        return False
    return "computed" not in member.schema or member.schema.get("type") == "string"


def _levels(schema: Schema) -> tuple[list[list[Member]], list[Member]]:
    """Members by depth, and the blocks whose own members are past the limit."""
    levels = [[m for m in members_of(schema) if m.required or m.path[0] not in _BOOKKEEPING]]
    while deeper := [inner for outer in levels[-1] for inner in members_of(outer.schema, outer)]:
        if sum(map(len, levels)) + len(deeper) > _MEMBER_LIMIT:
            return levels, [member for member in levels[-1] if member.is_nested]
        levels.append(deeper)
    return levels, []


def _cut_off(schema: Schema) -> None:
    body = body_of(schema) or {}
    for keyword in ("properties", "required", "additionalProperties"):
        body.pop(keyword, None)
