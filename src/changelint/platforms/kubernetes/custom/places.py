"""Where a CRD's rules apply in a resource, and what each comes to there."""

import re
from collections.abc import Iterator
from functools import cached_property

from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, entries, leaves, map_leaves, same
from changelint.platforms.kubernetes.custom.conversion import RULES, is_same_as_before
from changelint.platforms.kubernetes.custom.decoding import partners
from changelint.platforms.kubernetes.custom.expressions import (
    UNSUPPORTED,
    Operand,
    evaluate,
    is_named,
    operand,
    words_in,
)
from changelint.schemas.shapes import Shape

_NOTHING = Operand(None, {}, False)
_SEES_ORDER = re.compile(r"[\w)\]]\[\d|\b(?:join|isSorted|indexOf|lastIndexOf|first|last|slice)\(")
_COMPARES = re.compile(r"[=!]=|\bin\b")
_COMPARES_LITERAL = re.compile(r"[=!]=\s*\[[^\]]*,|,[^\[]*\]\s*[=!]=")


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
            verdict = evaluate(text, new, _NOTHING)
            if type(verdict) is Unknown and _reads_no_unknown(text, self.new, self.shape):
                return evaluate(text, new._replace(value=map_leaves(new.value, _known)), _NOTHING)
            return verdict
        return evaluate(text, new, old, is_optional=bool(rule.get("optionalOldSelf")))

    def verdict(self, rule: Json) -> Json:
        """True, False, a `Failure` or an `Unknown`."""
        text = rule["rule"]
        if is_same_as_before(rule) and _passes_for_equal(self.new, self.old, self.shape):
            return True
        if not (any(side.has_unordered for side in self._written) and _COMPARES.search(text)):
            return self.evaluate(text, rule)
        # Sets and map lists are equal in any order, which sorting them brings about.
        verdict = self.evaluate(text, rule, in_order=not _SEES_ORDER.search(text))
        if verdict is not True and _COMPARES_LITERAL.search(text):
            return self.evaluate(text, rule) is True or UNSUPPORTED
        return verdict


def _reads_no_unknown(text: str, value: Json, shape: Shape) -> bool:
    """Whether each unknown lies in a field of `self` that the rule names only inside has()."""
    read = re.sub(r"\bhas\([\w.]+\)", "", text)
    fields = {path[0] if path else "" for path, leaf in leaves(value) if type(leaf) is Unknown}
    return not re.search(r"\bself\b(?!\.)", read) and all(
        field in shape.properties and not is_named(str(field), read) for field in fields
    )


def _known(leaf: Json) -> Json:
    return "" if type(leaf) is Unknown else leaf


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


def places(new: Json, old: Json, shape: Shape, path: Path = ()) -> Iterator[Place]:
    if new is None:
        return
    if RULES in shape.keywords:
        yield Place(path, shape, new, old)
    if type(new) in (dict, list):
        partner = partners(old, new, shape)
        for step, held in entries(new):
            child = shape.child(step)
            if RULES in child.keywords or (child.nodes and type(held) in (dict, list)):
                yield from places(held, partner(step), child, (*path, step))


def rules_of(shape: Shape) -> Iterator[Json]:
    listed = (rule for node in shape.nodes for rule in node.get(RULES, ()))
    return (rule for rule in listed if rule and rule.get("rule"))
