"""Faults in a user's rule, found when it loads and reported at their own line."""

from changelint.model.paths import Path
from changelint.model.problems import CannotCheck
from changelint.model.resources import as_tuple
from changelint.model.wording import did_you_mean
from changelint.plugins.run import Run
from changelint.rules.fields import verify_fields
from changelint.rules.matches import misspelt, verify_match
from changelint.rules.rule import Rule, relative_path
from changelint.schemas.own_files import own_schema, verify_expression, verify_path
from changelint.schemas.shapes import Schema
from changelint.schemas.validation import violations


def verify_rule(rule: Rule, run: Run) -> None:
    content, locator = rule.content, rule.locator
    for index, text in enumerate(as_tuple(content.get("at", "."))):
        verify_path(text, locator, ("at", index) if type(content.get("at")) is list else ("at",))
    for index, text in enumerate(content.get("blame", ())):
        verify_path(text, locator, ("blame", index), lambda text: relative_path((), text))
    for index, related in enumerate(content.get("related", ())):
        at: Path = ("related", index, "at")
        verify_path(related.get("at", "."), locator, at, lambda text: relative_path((), text))
        if "with" in related and related["with"] not in rule.relations:
            message = f"the rule has no `with` called {related['with']}"
            raise CannotCheck(message, locator.locate(("related", index, "with")).location)
    if (fact := content.get("each")) and fact not in run.plugins.facts:
        message = f"there is no fact {fact}{did_you_mean(fact, run.plugins.facts)}"
        raise CannotCheck(message, locator.locate(("each",)).location)
    for path, text, names in rule.expressions():
        verify_expression(text, names, run.language, locator, path)
    _verify_defaults(rule)
    _verify_keyword(rule)
    verify_match(rule.match, locator, run)
    verify_fields(rule, run)


def _verify_keyword(rule: Rule) -> None:
    """A team may have keywords of its own, so only a slip in one of ours is refused."""
    keyword, ours = rule.content.get("keyword"), own_schema("vocabulary").root.properties
    if keyword and keyword not in ours and (meant := misspelt(keyword, ours)):
        message = f"there is no keyword {keyword}; did you mean {meant}?"
        raise CannotCheck(message, rule.locator.locate(("keyword",)).location)


def _verify_defaults(rule: Rule) -> None:
    for name, declared in rule.params.items():
        at = "params", name
        try:
            schema = Schema({"properties": {name: declared}})
            wrong = violations(schema, {name: declared["default"]})
        except KeyError:
            message = f"the parameter {name} needs a default"
        except CannotCheck as problem:
            message = f"the parameter {name}: {problem}"
        else:
            if not wrong:
                continue
            message = f"the default does not fit: {wrong[0].message}"
        raise CannotCheck(message, rule.locator.locate(at).location)
