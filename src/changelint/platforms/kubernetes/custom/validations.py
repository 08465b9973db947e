"""`x-kubernetes-validations`: which rules apply where, and which of them are broken."""

import re
from collections.abc import Iterator
from functools import cached_property

from changelint.changes.tree import Change, Comparison
from changelint.model.paths import Path, format_path
from changelint.model.values import Json, Unknown, entries, same
from changelint.pairs.pair import LivePair, Pair
from changelint.pairs.site import Hit
from changelint.pairs.variables import summary
from changelint.platforms.kubernetes.custom.conversion import RULES
from changelint.platforms.kubernetes.custom.decoding import decode, is_ratcheted, partners
from changelint.platforms.kubernetes.custom.expressions import (
    Failure,
    Operand,
    evaluate,
    is_named,
    operand,
    words_in,
)
from changelint.platforms.kubernetes.custom.structure import RATCHETED, validate
from changelint.platforms.kubernetes.fragments import Role, role_of
from changelint.schemas.shapes import Shape

_FIELD_STEP = re.compile(r"\.([^.\[\]]+)|\['((?:\\.|[^'\\])*)'\]")
_NOTHING = Operand(None, {}, False)
_SEES_ORDER = re.compile(r"\[|\b(?:join|isSorted|indexOf|lastIndexOf|first|last|slice)\(")


class Place:
    """A value that has rules, and the old value that the server pairs it with."""

    def __init__(self, path: Path, shape: Shape, new: Json, old: Json) -> None:
        self.path = path
        self.shape = shape
        self.new = new
        self.old = old

    @cached_property
    def _written(self) -> tuple[Operand, Operand]:
        return operand(self.new, self.shape), operand(self.old, self.shape)

    @cached_property
    def _sorted(self) -> tuple[Operand, Operand]:
        new, old = (operand(side, self.shape, in_order=True) for side in (self.new, self.old))
        return new, old

    def evaluate(self, text: str, rule: Json, *, in_order: bool = False) -> Json:
        new, old = self._sorted if in_order else self._written
        if "oldSelf" not in words_in(text):
            return evaluate(text, new, _NOTHING)
        return evaluate(text, new, old, is_optional=bool(rule.get("optionalOldSelf")))

    def verdict(self, rule: Json) -> Json:
        """Sets and map lists are equal in any order, which sorting them brings about."""
        text = rule["rule"]
        if not any(side.has_unordered for side in self._written):
            return self.evaluate(text, rule)
        if _SEES_ORDER.search(text) and self.evaluate(text, rule) is True:
            return True
        if re.search("[=!]=|\\bin\\b", text):
            return self.evaluate(text, rule, in_order=True)
        return self.evaluate(text, rule)


def _places(new: Json, old: Json, shape: Shape, path: Path = ()) -> Iterator[Place]:
    if new is None:
        return
    if RULES in shape.keywords:
        yield Place(path, shape, new, old)
    if type(new) in (dict, list):
        partner = partners(old, new, shape)
        for step, held in entries(new):
            if (child := shape.child(step)).reaches(RULES):
                yield from _places(held, partner(step), child, (*path, step))


def _rules(shape: Shape) -> Iterator[Json]:
    listed = (rule for node in shape.nodes for rule in node.get(RULES, ()))
    return (rule for rule in listed if rule and rule.get("rule"))


def broken_rules(pair: Pair) -> Iterator[Hit]:
    """The rules about the value itself. Where nothing changes, those about a change too."""
    if pair.schema.root.reaches(RULES):
        pair = pair.against_live or pair
        yield from _Review(pair).hits(standing=True, transitions=pair.kind != "modified")


def broken_transitions(pair: Pair) -> Iterator[Hit]:
    if pair.schema.root.reaches(RULES):
        yield from _Review(pair).hits(standing=False, transitions=True)


class _Review:
    def __init__(self, pair: Pair) -> None:
        self._pair = pair
        self._is_live = isinstance(pair, LivePair)
        root = pair.schema.root
        sides = pair.resource.value, pair.old and pair.old.value
        self._new, self._old = (decode(side, root, prune=True) for side in sides)
        if root.keywords.get("x-kubernetes-status-subresource") and not self._is_live:
            for side in filter(None, (self._new, self._old)):
                side.pop("status", None)

    def hits(self, *, standing: bool, transitions: bool) -> Iterator[Hit]:
        for place in _places(self._new, self._old, self._pair.schema.root):
            for rule in _rules(place.shape):
                is_transition = "oldSelf" in words_in(rule["rule"])
                if not (transitions if is_transition else standing):
                    continue
                if is_transition and place.old is None and not rule.get("optionalOldSelf"):
                    continue
                if (verdict := place.verdict(rule)) is not True:
                    yield from self._hit(place, rule, verdict, is_transition)

    def _hit(self, place: Place, rule: Json, verdict: Json, is_transition: bool) -> Iterator[Hit]:
        pair = self._pair
        if self._role is Role.PATCH or (verdict is not False and not self._is_well_formed):
            return
        path = (*place.path, *_field_path(rule.get("fieldPath") or ""))
        if verdict is not False and type(verdict) is not Failure:
            unknown = verdict if type(verdict) is Unknown else Unknown("", "a rule that is no test")
            yield Hit(path, {"holds": unknown})
            return
        doubt = self._doubt(place, rule, is_transition)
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
            violation.keyword != "additionalProperties"
            for violation in validate(self._pair.resource, self._pair.schema)
        )

    def _is_ratcheted(self, place: Place) -> bool:
        return is_ratcheted(self._old, self._new, self._pair.schema.root, place.path)

    def _doubt(self, place: Place, rule: Json, is_transition: bool) -> str:
        pair = self._pair
        has_status = place.shape.keywords.get("x-kubernetes-status-subresource")
        if has_status and "status" in words_in(rule["rule"]) and not self._is_live:
            return "the object's status, which --live would show"
        if is_transition and not pair.compared:
            return "whether the object exists already, which an old side or --live would show"
        return ""

    def _changed_leaf(self, place: Place, rule: Json, path: Path) -> Change | None:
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
    return tuple(name or re.sub(r"\\(.)", r"\1", key) for name, key in _FIELD_STEP.findall(text))


def _message(place: Place, rule: Json, verdict: Json) -> str:
    stated = rule.get("message") or f"failed rule: {rule['rule']}"
    if type(verdict) is Failure:
        stated = f"{stated} (the rule ends in an error: {verdict.reason})"
    elif text := rule.get("messageExpression"):
        computed = place.evaluate(text, rule)
        is_usable = type(computed) is str and computed.strip() and "\n" not in computed.strip()
        stated = computed if is_usable else stated
    return " ".join(stated.split())
