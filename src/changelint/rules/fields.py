"""A rule that reads a field which cannot exist would pass for ever, so it does not load."""

from collections.abc import Iterator, Sequence

from changelint.model.paths import Path, Pattern, format_path
from changelint.model.problems import CannotCheck
from changelint.model.wording import did_you_mean
from changelint.plugins.run import Run
from changelint.rules.matches import Described, described
from changelint.rules.rule import Rule
from changelint.schemas.fields import dead_end

_WHOLE = ("object", "oldObject", "written", "oldWritten", "stored")


def verify_fields(rule: Rule, run: Run) -> None:
    types = run.once(("described", rule.match), lambda: described(rule.match, run))
    sites = () if rule.selector.keyword or rule.selector.fact else rule.selector.patterns
    for index, pattern in enumerate(sites):
        at: Path = ("at", index) if type(rule.content.get("at")) is list else ("at",)
        _verify_any([pattern], types, rule, at, run)
    origins: dict[str, Sequence[Pattern]] = dict.fromkeys(_WHOLE, ((),))
    origins |= dict.fromkeys(("self", "oldSelf"), sites)
    origins |= dict.fromkeys(("parent", "oldParent"), tuple(site[:-1] for site in sites))
    for at, variable, steps in _reads(rule, run):
        if variable == "params" and steps[0] not in rule.params:
            message = (
                f"the rule has no parameter {steps[0]}{did_you_mean(str(steps[0]), rule.params)}"
            )
            raise CannotCheck(message, rule.locator.locate(at).location)
        _verify_any(
            [(*origin, *steps) for origin in origins.get(variable, ())], types, rule, at, run
        )


def _reads(rule: Rule, run: Run) -> Iterator[tuple[Path, str, Path]]:
    for at, text, names in rule.expressions():
        # A relation's key is about the other resource.
        if at[0] != "with" or at[-1] != "key":
            inputs = run.language.expression(text, names).inputs
            yield from ((at, one.variable, one.steps) for one in inputs if one.steps)


def _verify_any(
    patterns: Sequence[Pattern], types: Sequence[Described], rule: Rule, at: Path, run: Run
) -> None:
    """One of the patterns must be able to match in one of the types."""
    misses = []
    for one in types:
        for pattern in filter(None, patterns):
            advice = dead_end(run.catalog.schema(*one).root, pattern)
            if advice is None:
                return
            misses.append((pattern, advice))
    if misses:
        pattern, advice = min(misses, key=lambda miss: not miss[1].endswith("?"))
        names = " or ".join(rule.match.types)
        message = f"{format_path(pattern)} matches no field of {names}{advice}"
        raise CannotCheck(message, rule.locator.locate(at).location)
