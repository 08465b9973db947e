"""Running the rules on a pair. No input or output happens here, and nothing is located."""

from collections.abc import Sequence
from typing import NamedTuple

from changelint.expressions.runtime import EvaluationError
from changelint.model.values import Unknown
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site
from changelint.rules.book import Plan
from changelint.rules.scope import ActiveRule, RuleScope


class KeywordError(EvaluationError):
    """An expression in the schema failed, through no fault of the rule that met it."""


class Verdict(NamedTuple):
    """A rule that does not simply hold at a site: it is broken, unless an `obstacle` hides that."""

    scope: RuleScope
    obstacle: Unknown | EvaluationError | None = None


def evaluate(plan: Plan, pair: Pair) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for group in plan.standing if pair.new else ():
        for site in group.sites(pair):
            _judge(group.suspects(site), site, verdicts)
    live = pair.against_live if pair.run.options.live else None
    for group in plan.on_change if live or pair.kind else ():
        try:
            for site in group.sites(live if live and group.selector.against_live else pair):
                _judge(group.suspects(site), site, verdicts)
        except EvaluationError as error:
            failure = KeywordError(str(error))
            verdicts.append(Verdict(RuleScope(group.rules[0], Site(pair, ())), failure))
    return verdicts


def _judge(rules: Sequence[ActiveRule], site: Site, verdicts: list[Verdict]) -> None:
    for active in rules:
        when, require, has_own_variables = active.tests
        scope = RuleScope(active, site) if has_own_variables else site
        try:
            applies = when is None or when.evaluate(scope)
            if applies is False:
                continue
            holds = require is not None and require.evaluate(scope)
            if holds is True:
                continue
            obstacle = _obstacle(applies, holds)
        except EvaluationError as error:
            obstacle = error
        own = scope if isinstance(scope, RuleScope) else RuleScope(active, site)
        verdicts.append(Verdict(own, obstacle))


def _obstacle(*results: object) -> Unknown | EvaluationError | None:
    for result in results:
        if type(result) is Unknown:
            return result
        if type(result) is not bool:
            return EvaluationError("`when` and `require` must give true or false")
    return None
