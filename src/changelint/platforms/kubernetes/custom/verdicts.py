"""What the rules at one place of a CRD's schema come to."""

import re
from collections.abc import Sequence

from changelint.model.values import Json, exact_key, first_unknown, same
from changelint.platforms.kubernetes.custom.conversion import (
    RULES,
    is_merged_list,
    is_same_as_before,
)
from changelint.platforms.kubernetes.custom.expressions import UNSUPPORTED, evaluate, words_in
from changelint.platforms.kubernetes.custom.narrowing import narrowed, needs_of
from changelint.platforms.kubernetes.custom.operands import Operand, operand, unescaped
from changelint.schemas.shapes import Shape

_SEES_ORDER = (
    r"[\w)\]]\[\d|\b(?:join|isSorted|indexOf|lastIndexOf|first|last|slice)\("
    r"|\)\s*[=!]=\s*[\w.]+\.(?:map|filter)\((?:[^()]|\([^()]*\))*\)(?![.\[])"
)
_ADDS_TO = r"\b(?:self|oldSelf)((?:\.\w+)*)\s*\+"
_COMPARES = r"[=!]=|\bin\b"
_COMPARES_LITERAL = r"[=!]=\s*\[[^\]]*,|,[^\[]*\]\s*[=!]="
_REMEMBERED_VALUES = 256
_REMEMBERED_BYTES = 1024


def rule_groups(shape: Shape) -> list["RuleGroup"]:
    groups: dict[tuple[bool, bool], list[Json]] = {}
    for rule in (rule for node in shape.nodes for rule in node.get(RULES, ())):
        if rule and rule.get("rule"):
            kind = "oldSelf" in words_in(rule["rule"]), bool(rule.get("optionalOldSelf"))
            groups.setdefault(kind, []).append(rule)
    return [RuleGroup(rules, shape, *kind) for kind, rules in groups.items()]


class RuleGroup:
    """Rules that the server evaluates in the same cases. They are first tried as one expression."""

    def __init__(
        self, rules: list[Json], shape: Shape, is_transition: bool, is_optional: bool
    ) -> None:
        self.is_transition = is_transition
        self.is_optional = is_optional
        self._rules = rules
        self._shape = shape
        self._together = " && ".join(f"({rule['rule']}\n)" for rule in rules)
        self._needs = needs_of(self._together)
        self._can_join = not _adds_to_merged_list(self._together, shape)
        self._passed: set[bytes] = set()

    def broken(self, new: Json, old: Json) -> Sequence[tuple[Json, Json]]:
        """Each rule that does not simply hold, with False, a `Failure` or an `Unknown`."""
        seen = narrowed({"self": new, "oldSelf": old}, self._needs)
        if (key := exact_key(seen)) in self._passed:
            return ()
        if key and self._can_join and self._all_hold(seen):
            if len(key) <= _REMEMBERED_BYTES and len(self._passed) < _REMEMBERED_VALUES:
                self._passed.add(key)
            return ()
        verdicts = ((rule, self._verdict(rule, new, old)) for rule in self._rules)
        return [(rule, verdict) for rule, verdict in verdicts if verdict is not True]

    def value_of(self, text: str, new: Json, old: Json) -> Json:
        seen = _seen_by(text, new, old)
        return first_unknown(seen) or evaluate(text, *self._operands(seen), self.is_optional)

    def _operands(self, seen: Json, in_order: bool = False) -> tuple[Operand, Operand]:
        return (
            operand(seen.get("self"), self._shape, in_order=in_order),
            operand(seen.get("oldSelf"), self._shape, in_order=in_order),
        )

    def _all_hold(self, seen: Json) -> bool:
        """In both orders that a rule may be given its sets and map lists in."""
        new, old = self._operands(seen)
        if evaluate(self._together, new, old, self.is_optional) is not True:
            return False
        if not (new.has_unordered or old.has_unordered):
            return True
        ordered = self._operands(seen, in_order=True)
        return ordered == (new, old) or evaluate(self._together, *ordered, self.is_optional) is True

    def _verdict(self, rule: Json, new: Json, old: Json) -> Json:
        text = rule["rule"]
        if is_same_as_before(rule) and _passes_for_equal(new, old, self._shape):
            return True
        if _adds_to_merged_list(text, self._shape):
            return UNSUPPORTED
        if unknown := first_unknown(seen := _seen_by(text, new, old)):
            return unknown
        operands = self._operands(seen)
        as_written = evaluate(text, *operands, self.is_optional)
        if not (any(one.has_unordered for one in operands) and re.search(_COMPARES, text)):
            return as_written
        # Sets and map lists are equal in any order, which sorting them brings about.
        operands = self._operands(seen, in_order=not re.search(_SEES_ORDER, text))
        verdict = evaluate(text, *operands, self.is_optional)
        if verdict is not True and re.search(_COMPARES_LITERAL, text):
            return as_written is True or UNSUPPORTED
        return verdict


def _seen_by(text: str, new: Json, old: Json) -> Json:
    return narrowed({"self": new, "oldSelf": old}, needs_of(text))


def _adds_to_merged_list(text: str, shape: Shape) -> bool:
    """The server then makes a union or a merge, where our runtime would make a longer list."""
    chains = re.findall(_ADDS_TO, text) if "+" in text else ()
    paths = (map(unescaped, chain.split(".")[1:]) for chain in chains)
    return any(is_merged_list(shape.at(None, tuple(path)).keywords) for path in paths)


def _passes_for_equal(new: Json, old: Json, shape: Shape) -> bool:
    """In objects of one size, the server overlooks a null or undeclared field that one lacks."""
    if type(new) is not dict or type(old) is not dict or len(new) != len(old):
        return same(new, old)
    return all(
        _passes_for_equal(held, old.get(key), shape.child(key))
        if shape.child(key).nodes
        else same(held, old.get(key, held))
        for key, held in new.items()
    )
