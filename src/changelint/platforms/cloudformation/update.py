"""What an update from one template to another does to each resource.

The files do not show a stack's parameters or region. So each resource is worked out with the
parameters' defaults and without them, and under every answer to the questions that its conditions
and mappings ask. What happens in all of these scenarios is certain.
"""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from typing import NamedTuple

from changelint.changes.terms import compared, hole, is_equal, published
from changelint.model.resources import FixedLocator, Resource
from changelint.model.values import Json, same
from changelint.model.wording import show
from changelint.pairs.cascade import replacing_sites, spread, words_in
from changelint.pairs.pair import Pair
from changelint.platforms.cloudformation.functions import (
    Answers,
    Evaluator,
    Impossible,
    assumption,
)
from changelint.platforms.cloudformation.plugin import NAME, schema_of
from changelint.platforms.cloudformation.template import Template
from changelint.plugins.run import Run
from changelint.schemas.shapes import Shape

_MOST_SCENARIOS = 256


class Fate(NamedTuple):
    """A resource on both sides, as rules are to see it."""

    old: Json
    # None if its condition no longer holds.
    new: Json
    is_replaced: bool = False
    # Completes "depends on ...".
    doubt: str = ""


class _Scenario(NamedTuple):
    # The decisive properties. None on a side where the resource's condition does not hold.
    old: Json
    new: Json
    answers: Answers
    defaults: dict[str, Json]


class Side:
    """One template's resources, given what happens to those that they refer to."""

    def __init__(self, template: Template, run: Run, fates: dict[str, Fate] | None = None) -> None:
        self.template = template
        self._run = run
        self._fates = {} if fates is None else fates

    def shape(self, name: str) -> Shape:
        kind = self.template.resources[name].type
        return self._run.catalog.schema(NAME, "", kind, schema_of(kind, self._run)).root

    def evaluator(
        self, answers: Answers | None = None, unassumed: Container[str] = ()
    ) -> Evaluator:
        return Evaluator(self.template, self._attribute, answers, unassumed)

    def properties(self, name: str, evaluator: Evaluator | None = None) -> Json:
        written = self.template.resources[name].body.get("Properties")
        return (evaluator or self.evaluator()).resolved(written) or {}

    def some(self, name: str, keys: list[str], evaluator: Evaluator) -> dict[str, Json] | None:
        """These properties alone, or None if the resource's condition does not hold."""
        if self.exists(name, evaluator) is False:
            return None
        written = _mapping(self.template.resources[name].body.get("Properties"))
        if any(key.startswith("Fn::") for key in written):
            whole = _mapping(evaluator.resolved(written))
            return {key: whole.get(key) for key in keys}
        return {key: evaluator.resolved(written.get(key)) for key in keys}

    def exists(self, name: str, evaluator: Evaluator) -> Json:
        """True, false, or a text with holes."""
        condition = self.template.resources[name].body.get("Condition")
        return evaluator.condition(condition) if type(condition) is str else True

    def facts(self, name: str) -> dict[str, Json]:
        """Those that a keyword may ask for while fates are still being worked out."""
        policy = self.evaluator().value(self.template.resources[name].body.get("UpdatePolicy"))
        return {"replaced": False, "updatePolicy": published(policy), "macro": self.template.macro}

    def _attribute(self, name: str, attribute: str) -> Json:
        keywords = self.shape(name).keywords
        given_by_ref = keywords.get("ref", ())
        attribute = "" if attribute in given_by_ref else attribute
        label = f"{name}.{attribute}" if attribute else name
        identifies = not attribute or bool(re.search(keywords["identifying"], attribute))
        if fate := self._fates.get(name):
            is_written = attribute in _mapping(fate.old) and attribute in _mapping(fate.new)
            if is_written:
                is_changed = not same(fate.old[attribute], fate.new[attribute])
                cause = f"{label}, which changes" if is_changed else ""
            elif fate.is_replaced:
                cause = f"{name}, which is replaced"
                if fate.doubt or not identifies:
                    doubt = f"whether {name} is replaced" if fate.doubt else f"the new {label}"
                    return hole(f"{label}?", doubt)
            else:
                is_renewed = attribute in keywords.get("renewed", ()) and fate.old != fate.new
                cause = f"{label}, which every update changes" if is_renewed else ""
            if cause:
                return hole(f"{label}'", cause, fresh=not fate.doubt)
        written = _mapping(self.template.resources[name].body.get("Properties"))
        physical_name = None if attribute or not given_by_ref else written.get(given_by_ref[0])
        if type(physical_name) is str:
            return physical_name
        is_own = identifies and attribute not in written
        return hole(label, label if attribute else f"the id of {name}", identifies=is_own)


class Update:
    def __init__(self, old: Template, new: Template, run: Run) -> None:
        self._run = run
        self.fates: dict[str, Fate] = {}
        self.old, self.new = Side(old, run), Side(new, run, self.fates)
        # A parameter on one side alone has no earlier value that the stack could keep.
        self._kept_parameters = old.parameters.keys() & new.parameters.keys()
        self._half_defaulted = {
            name
            for name in self._kept_parameters
            if (old.default(name) is None) != (new.default(name) is None)
        }
        self._shared = [
            name
            for name, declared in new.resources.items()
            if name in old.resources and old.resources[name].type == declared.type
        ]
        self._uses = {name: words_in(new.resources[name].body) for name in self._shared}
        spread(self._touched(), self._uses, self._judge)

    def _touched(self) -> Iterator[str]:
        old, new = self.old.template, self.new.template
        shared = set(self._shared)
        rewritten = {n for n in shared if not same(old.resources[n].body, new.resources[n].body)}
        changed = rewritten | (old.resources.keys() | new.resources.keys()) - shared
        for section in ("parameters", "mappings", "conditions"):
            before, after = getattr(old, section), getattr(new, section)
            changed |= {key for key in before | after if not same(before.get(key), after.get(key))}
        uses = {name: words_in(condition) for name, condition in new.conditions.items()}
        while more := {name for name in uses.keys() - changed if uses[name] & changed}:
            changed |= more
        return (name for name in self._shared if name in rewritten or self._uses[name] & changed)

    def _judge(self, name: str) -> bool:
        before = self.fates.get(name)
        self.fates[name] = fate = self._fate(name)
        return before != fate and (before is not None or fate.old != fate.new or fate.is_replaced)

    def _fate(self, name: str) -> Fate:
        old, new = self._both(name, self._half_defaulted)
        if type(old) is not dict or type(new) is not dict:
            return Fate(*compared(old, new))
        keys = self._decisive(name, old, new)
        usual = self._scenarios(name, keys, self._half_defaulted)
        deployed = [self._play(name, scenario, old, new) for scenario in usual]
        has_defaults = any(scenario.defaults for scenario in usual)
        others = self._scenarios(name, keys, self._kept_parameters) if has_defaults else []
        played = [self._play(name, scenario, old, new) for scenario in others]
        is_certain = all(map(_is_sure, deployed)) and all(
            _is_sure(fate) or scenario.old is None
            for scenario, fate in zip(others, played, strict=True)
        )
        if is_certain and deployed:
            return deployed[0]
        hits = [(s, fate) for s, fate in zip(usual, deployed, strict=True) if _is_hit(fate)]
        hits += [(s, fate) for s, fate in zip(others, played, strict=True) if _is_sure(fate)]
        if hits:
            # A value that the stack must have says more than a default that it must take.
            scenario, fate = min(hits, key=lambda hit: (bool(hit[1].doubt), not hit[0].answers))
            is_usual = bool(deployed) and all(map(_is_sure, deployed))
            return fate._replace(doubt=fate.doubt or _doubt(scenario, is_usual))
        # Holes may differ in spelling where no scenario tells them apart.
        alike = {key: new.get(key) for key in keys if _agree(key, usual)}
        return Fate(*compared(_present(old | alike), new))

    def _both(self, name: str, unassumed: Container[str]) -> list[Json]:
        sides = self.old, self.new
        return [side.properties(name, side.evaluator(unassumed=unassumed)) for side in sides]

    def _decisive(self, name: str, old: Json, new: Json) -> list[str]:
        """The properties that may differ and may replace it. Only they ask for scenarios."""
        shape = self.new.shape(name)
        before, after = map(_mapping, self._both(name, self._kept_parameters))
        return [
            key
            for key in old | new | before | after
            if shape.child(key).reaches("immutable")
            and not is_equal([old.get(key), before.get(key)], [new.get(key), after.get(key)])
        ]

    def _scenarios(self, name: str, keys: list[str], unassumed: Container[str]) -> list[_Scenario]:
        scenarios: list[_Scenario] = []
        pending: list[Answers] = [{}]
        for answers in pending:
            old, new = (side.evaluator(answers, unassumed) for side in (self.old, self.new))
            with suppress(Impossible):
                before, after = self.old.some(name, keys, old), self.new.some(name, keys, new)
                question = old.question or new.question
                if question and len(pending) < _MOST_SCENARIOS:
                    pending += [{**answers, question: answer} for answer in (True, False)]
                else:
                    defaults = old.defaults_taken | new.defaults_taken
                    assumed = {**answers, **old.deduced, **new.deduced}
                    scenarios.append(_Scenario(before, after, assumed, defaults))
        return scenarios

    def _play(self, name: str, scenario: _Scenario, old: Json, new: Json) -> Fate:
        if scenario.old is None:
            return Fate(None, None)
        if scenario.new is None:
            return Fate(published(old), None)
        old, new = compared(_present(old | scenario.old), _present(new | scenario.new))
        sites = replacing_sites(Pair(self._run, self._stub(name, new), self._stub(name, old)))
        return Fate(old, new, bool(sites), sites[0].doubt if sites else "")

    def _stub(self, name: str, value: Json) -> Resource:
        template = self.new.template
        locator = FixedLocator(template.document.source.span())
        kind = template.resources[name].type
        facts = self.new.facts(name)
        return Resource(NAME, kind, name, name, "", value, locator, facts=facts, has_unknowns=True)


def _agree(key: str, scenarios: list[_Scenario]) -> bool:
    both = (one for one in scenarios if one.old is not None and one.new is not None)
    return all(is_equal(one.old[key], one.new[key]) for one in both)


def _present(properties: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in properties.items() if value is not None}


def _is_hit(fate: Fate) -> bool:
    return fate.is_replaced or (fate.old is not None and fate.new is None)


def _is_sure(fate: Fate) -> bool:
    return _is_hit(fate) and not fate.doubt


def _doubt(scenario: _Scenario, is_usual: bool) -> str:
    if scenario.answers:
        usual = ". It happens with the parameters' defaults" if is_usual else ""
        return f"whether {assumption(scenario.answers)}{usual}"
    taken = (f"{name} ({show(value)})" for name, value in scenario.defaults.items())
    names = " and ".join(taken)
    return f"whether the stack takes the default of {names}" if names else "the stack's parameters"


def _mapping(value: Json) -> dict[str, Json]:
    return value if type(value) is dict else {}
