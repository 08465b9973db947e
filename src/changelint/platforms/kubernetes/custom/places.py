"""Where a CRD's rules apply in a resource, and what each comes to there."""

import re
from collections.abc import Iterator

from changelint.model.paths import Path
from changelint.model.values import CONTAINERS, Json, entries, same
from changelint.platforms.kubernetes.custom.conversion import (
    RULES,
    is_merged_list,
    is_same_as_before,
)
from changelint.platforms.kubernetes.custom.decoding import partners
from changelint.platforms.kubernetes.custom.expressions import (
    UNSUPPORTED,
    Operand,
    evaluate,
    operand,
)
from changelint.platforms.kubernetes.custom.narrowing import Needs, narrowed, needs_of, unescaped
from changelint.schemas.shapes import Shape

_NOTHING = Operand(None, {}, False)
_SEES_ORDER = re.compile(
    r"[\w)\]]\[\d|\b(?:join|isSorted|indexOf|lastIndexOf|first|last|slice)\("
    r"|\)\s*[=!]=\s*[\w.]+\.(?:map|filter)\((?:[^()]|\([^()]*\))*\)(?![.\[])"
)
_ADDS_TO = re.compile(r"\b(?:self|oldSelf)((?:\.\w+)*)\s*\+")
_COMPARES = re.compile(r"[=!]=|\bin\b")
_COMPARES_LITERAL = re.compile(r"[=!]=\s*\[[^\]]*,|,[^\[]*\]\s*[=!]=")


class Place:
    """A value that has rules, and the old value that the server pairs it with."""

    def __init__(self, path: Path, shape: Shape, new: Json, old: Json) -> None:
        self.path = path
        self.shape = shape
        self.new = new
        self.old = old

    def _operand(self, side: Json, needs: Needs | None, in_order: bool) -> Operand:
        return operand(narrowed(side, needs), self.shape, in_order=in_order) if needs else _NOTHING

    def _operands(self, text: str, *, in_order: bool = False) -> tuple[Operand, Operand]:
        needs = needs_of(text)
        return (
            self._operand(self.new, needs.get("self"), in_order),
            self._operand(self.old, needs.get("oldSelf"), in_order),
        )

    def evaluate(self, text: str, rule: Json, *, in_order: bool = False) -> Json:
        operands = self._operands(text, in_order=in_order)
        return evaluate(text, *operands, is_optional=bool(rule.get("optionalOldSelf")))

    def verdict(self, rule: Json) -> Json:
        """True, False, a `Failure` or an `Unknown`."""
        text = rule["rule"]
        if is_same_as_before(rule) and _passes_for_equal(self.new, self.old, self.shape):
            return True
        if "+" in text and _adds_to_merged_list(text, self.shape):
            return UNSUPPORTED
        new, old = self._operands(text)
        if not ((new.has_unordered or old.has_unordered) and _COMPARES.search(text)):
            return evaluate(text, new, old, is_optional=bool(rule.get("optionalOldSelf")))
        # Sets and map lists are equal in any order, which sorting them brings about.
        verdict = self.evaluate(text, rule, in_order=not _SEES_ORDER.search(text))
        if verdict is not True and _COMPARES_LITERAL.search(text):
            return self.evaluate(text, rule) is True or UNSUPPORTED
        return verdict


def _adds_to_merged_list(text: str, shape: Shape) -> bool:
    """The server then makes a union or a merge, where our runtime would make a longer list."""
    paths = (map(unescaped, chain.split(".")[1:]) for chain in _ADDS_TO.findall(text))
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


def places(new: Json, old: Json, shape: Shape, path: Path = ()) -> Iterator[Place]:
    if new is None:
        return
    if RULES in shape.keywords:
        yield Place(path, shape, new, old)
    if type(new) not in CONTAINERS or not shape.nodes:
        return
    partner = partners(old, new, shape)
    fields, ruled = shape.properties, shape.properties_with(RULES)
    for step, held in entries(new):
        if type(held) in CONTAINERS or step in ruled or step not in fields:
            yield from places(held, partner(step), shape.child(step), (*path, step))


def rules_of(shape: Shape) -> Iterator[Json]:
    listed = (rule for node in shape.nodes for rule in node.get(RULES, ()))
    return (rule for rule in listed if rule and rule.get("rule"))
