"""The rules that look at the same sites."""

from collections.abc import Sequence
from functools import cached_property

from changelint.expressions.language import MOST_INPUTS, Expression, Language
from changelint.expressions.runtime import EvaluationError
from changelint.pairs.site import Site
from changelint.rules.rule import Selector
from changelint.rules.scope import ActiveRule
from changelint.rules.sites import finder

# These cost nothing to read, so it does not matter that a `when` would have spared them.
_AT_HAND = frozenset(("self", "oldSelf", "key", "parent", "object", "oldObject", "resource"))


class RuleGroup:
    def __init__(self, selector: Selector, rules: Sequence[ActiveRule], language: Language) -> None:
        self.selector = selector
        self.sites = finder(selector)
        self.rules = rules
        self._language = language

    def suspects(self, site: Site) -> Sequence[ActiveRule]:
        """The rules that may not hold. Nearly all do, and one expression shows that of many."""
        screen, others = self._screen
        try:
            return others if screen is None or screen.evaluate(site) is True else self.rules
        except EvaluationError:
            return self.rules

    @cached_property
    def _screen(self) -> tuple[Expression | None, Sequence[ActiveRule]]:
        clauses, others, inputs = [], [], set[object]()
        for active in self.rules:
            when, require, _ = active.tests
            tests = list(filter(None, (when, require)))
            more = inputs.union(*(test.inputs for test in tests))
            if tests and len(more) <= MOST_INPUTS and all(t.variables <= _AT_HAND for t in tests):
                # A line break ends a comment in the rule's own text.
                applies, holds = when.text if when else "true", require.text if require else "false"
                clauses.append(f"(!({applies}\n) || ({holds}\n))")
                inputs = more
            else:
                others.append(active)
        if len(clauses) < 2:
            return None, self.rules
        return self._language.expression(" && ".join(clauses)), others
