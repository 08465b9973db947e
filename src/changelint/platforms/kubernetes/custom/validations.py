"""`x-kubernetes-validations`: the rules that a resource breaks, and where to point."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from changelint.changes.tree import Change, Comparison
from changelint.model.paths import Path, format_path
from changelint.model.values import Json, Unknown, same, value_at
from changelint.model.wording import show
from changelint.pairs.pair import LivePair, Pair
from changelint.pairs.site import Hit
from changelint.pairs.variables import summary
from changelint.platforms.kubernetes.custom.conversion import EMPTIED, is_merged_list
from changelint.platforms.kubernetes.custom.decoding import Decoded, submitted
from changelint.platforms.kubernetes.custom.expressions import (
    UNSUPPORTED,
    Failure,
    is_named,
    words_in,
)
from changelint.platforms.kubernetes.custom.ratcheting import RATCHETED, is_ratcheted, partners
from changelint.platforms.kubernetes.custom.structure import validate
from changelint.platforms.kubernetes.custom.verdicts import RuleGroup
from changelint.platforms.kubernetes.fragments import Role, role_of
from changelint.schemas.shapes import Shape

_FIELD_STEP = r"\.([^.\[\]]+)|\['((?:\\.|[^'\\])*)'\]"


def broken_rules(pair: Pair) -> Iterable[Hit]:
    """The rules about the value itself. Where nothing changes, those about a change too."""
    if pair.run.options.live:
        pair = pair.against_live or pair
    return _Review(pair).hits(of_change=False)


def broken_transitions(pair: Pair) -> Iterable[Hit]:
    return _Review(pair).hits(of_change=True)


class _Place(NamedTuple):
    """A value that has rules, and the old value that the server pairs it with."""

    path: Path
    shape: Shape
    rules: RuleGroup
    new: Json
    old: Json


class _Review:
    def __init__(self, pair: Pair) -> None:
        self._pair = pair
        self._is_live = isinstance(pair, LivePair)
        self._decoded = submitted(pair.resource, pair.schema.root)
        self._partners: dict[Path, Callable[[Any], Json]] = {}

    def hits(self, *, of_change: bool) -> list[Hit]:
        pair, hits = self._pair, list[Hit]()
        for path, field, value in self._decoded.ruled:
            new = value if path else self._new
            for rules in field.rules:
                if of_change != (rules.is_transition and pair.kind == "modified"):
                    continue
                old = self._old_at(path) if rules.is_transition else None
                if rules.is_transition and old is None and not rules.is_optional:
                    continue
                for rule, verdict in rules.broken(new, old):
                    place = _Place(path, field.shape, rules, new, self._old_at(path))
                    hits += self._hit(place, rule, verdict)
        return hits

    @cached_property
    def _new(self) -> Json:
        return self._seen(self._decoded.value)

    @cached_property
    def _old(self) -> Json:
        pair = self._pair
        if pair.old is pair.new:
            return self._new
        return pair.old and self._seen(Decoded(pair.old.value, pair.schema.root, prune=True).value)

    def _seen(self, value: Json) -> Json:
        """A written status never reaches the rules."""
        keywords = self._pair.schema.root.keywords
        if self._is_live or not keywords.get("x-kubernetes-status-subresource"):
            return value
        return {key: held for key, held in value.items() if key != "status"}

    def _old_at(self, path: Path) -> Json:
        if not path or self._old is None:
            return self._old
        if (above := path[:-1]) not in self._partners:
            new, shape = value_at(self._new, above), self._pair.schema.root.at(None, above)
            self._partners[above] = partners(self._old_at(above), new, shape)
        return self._partners[above](path[-1])

    def _hit(self, place: _Place, rule: Json, verdict: Json) -> Iterator[Hit]:
        pair, is_transition = self._pair, place.rules.is_transition
        if self._role is Role.PATCH or (verdict is not False and not self._is_well_formed):
            return
        path = (*place.path, *_field_path(rule.get("fieldPath") or ""))
        if verdict is not False and type(verdict) is not Failure:
            if verdict is UNSUPPORTED or type(verdict) is not Unknown:
                text = show(rule["rule"])
                verdict = Unknown(text, f"a rule that changelint cannot evaluate: {text}")
            yield Hit(path, {"holds": verdict})
            return
        doubt = self._doubt(place, rule)
        is_about_presence = type(verdict) is Failure or "has" in words_in(rule["rule"])
        if self._role is not Role.WHOLE and is_about_presence and not is_transition:
            doubt = "what Kustomize adds to it"
        if verdict is False and not is_transition and self._is_ratcheted(place):
            if self._is_live:
                return
            doubt = RATCHETED
        leaf = self._changed_leaf(place, rule, path) if is_transition else None
        data = {
            "holds": False,
            "field": format_path(leaf.path if leaf else path) or "the resource",
            "message": _message(place, rule, verdict),
            "change": summary(leaf, pair.secrets) if leaf else "",
        }
        if not leaf:
            yield Hit(path, data, doubt=doubt, span=pair.resource.locator.locate(path))
            return
        span = pair.resource.locator.locate(leaf.place, key=leaf.kind == "removed")
        before = pair.old and leaf.kind != "added" and pair.old.locator.locate(leaf.old_path)
        related = [(before, "before this change")] if before else []
        yield Hit(leaf.path, data, doubt=doubt, related=related, span=span)

    @cached_property
    def _role(self) -> Role:
        resource, run = self._pair.resource, self._pair.run
        return Role.WHOLE if resource.scope else role_of(resource.file, run.sides.new, run)

    @cached_property
    def _is_well_formed(self) -> bool:
        """Rules count on the schema: on a value that breaks it they fail for that reason."""
        return not any(
            violation.keyword != "additionalProperties" and not violation.doubt
            for violation in validate(self._pair.resource, self._pair.schema)
        )

    def _is_ratcheted(self, place: _Place) -> bool:
        return is_ratcheted(self._old, self._new, self._pair.schema.root, place.path)

    def _doubt(self, place: _Place, rule: Json) -> str:
        pair = self._pair
        has_status = place.shape.keywords.get("x-kubernetes-status-subresource")
        if has_status and "status" in words_in(rule["rule"]) and not self._is_live:
            return "the object's status, which --live would show"
        if place.new == [] and place.old and is_merged_list(place.shape.keywords):
            return EMPTIED
        if place.rules.is_transition and not pair.compared:
            return "whether the object exists already, which an old side or --live would show"
        return ""

    def _changed_leaf(self, place: _Place, rule: Json, path: Path) -> Change | None:
        """Of the changes that the rule can see, the one that it says most about."""
        if place.old is None or same(place.old, place.new):
            return None
        root = Comparison(self._old, self._new).compare(
            self._old, self._new, self._pair.schema.root
        )
        leaves = (
            [leaf for found in root.matching(place.path) for leaf in found.leaves()] if root else []
        )

        def relevance(leaf: Change) -> tuple[bool, int]:
            fields = [step for step in leaf.path[len(place.path) :] if type(step) is str]
            named = sum(is_named(field, rule["rule"]) for field in fields)
            return leaf.path[: len(path)] == path, named

        return max(leaves, key=relevance, default=None)


def _field_path(text: str) -> Path:
    steps = re.findall(_FIELD_STEP, text)
    return tuple(name or re.sub(r"\\(.)", r"\1", key) for name, key in steps)


def _message(place: _Place, rule: Json, verdict: Json) -> str:
    stated = rule.get("message") or f"failed rule: {rule['rule']}"
    if type(verdict) is Failure:
        stated = f"{stated} (the rule ends in an error: {verdict.reason})"
    elif text := rule.get("messageExpression"):
        computed = place.rules.value_of(text, place.new, place.old)
        is_usable = type(computed) is str and computed.strip() and "\n" not in computed.strip()
        stated = computed if is_usable else stated
    return " ".join(stated.split())
