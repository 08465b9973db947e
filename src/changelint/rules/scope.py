"""A rule ready to run, and the variables that it adds at a site: `params`, `let` and `with`."""

from contextlib import suppress
from functools import cached_property, partial

from changelint.expressions.inputs import ABSENT, Input, Scope
from changelint.expressions.language import Expression
from changelint.expressions.runtime import EvaluationError
from changelint.model.findings import Severity
from changelint.model.resources import Resource, as_tuple
from changelint.model.values import Json, Unknown
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site
from changelint.pairs.variables import about
from changelint.plugins.platform import Link
from changelint.plugins.run import Run
from changelint.rules.rule import OTHER, Rule

# Their values name things, and must stay readable when a secret happens to be spelt the same.
_NEVER_SECRET = frozenset(("resource", "oldResource", "params", "path", "field", "key"))


class ActiveRule:
    def __init__(
        self, rule: Rule, run: Run, enabled: bool, severity: Severity, params: dict[str, Json]
    ) -> None:
        self.rule = rule
        self.enabled = enabled
        self.severity = severity
        self.params = params
        self._language = run.language

    def expression(self, text: str, more: tuple[str, ...] = ()) -> Expression:
        return self._language.expression(text, (*self.rule.names, *more))

    def render(self, template: str, scope: Scope) -> str:
        return self._language.render(template, scope, self.rule.names)

    @cached_property
    def tests(self) -> tuple[Expression | None, Expression | None, bool]:
        """`when`, `require`, and whether they use any of the rule's own variables."""
        content = self.rule.content
        when, require = (content.get(key) for key in ("when", "require"))
        when, require = when and self.expression(when), require and self.expression(require)
        used = {name for test in (when, require) if test for name in test.variables}
        return when, require, not used.isdisjoint(self.rule.names)

    @cached_property
    def links(self) -> dict[str, Link]:
        links = {}
        for name, relation in self.rule.relations.items():
            types = as_tuple(relation["type"])
            key = relation.get("key", "resource.name") if "equals" in relation else "''"
            links[name] = Link(f"{','.join(types)} by {key}", types, partial(self._key, key))
        return links

    def _key(self, text: str, resource: Resource) -> str | None:
        scope = Scope(self=resource.value, object=resource.value, resource=about(resource))
        # A malformed resource is found under no key. Validation reports it.
        with suppress(EvaluationError):
            key = self._language.expression(text).evaluate(scope)
            return key if type(key) is str else None
        return None


class RuleScope(Scope):
    __slots__ = ("active", "found", "site")

    def __init__(self, active: ActiveRule, site: Site) -> None:
        self.active = active
        self.site = site
        # The resources behind each `with` name that has been read.
        self.found: dict[str, list[Resource]] = {}

    def __missing__(self, key: str | Input) -> Json:
        name = key if isinstance(key, str) else key.variable
        return super().__missing__(key) if name in self.active.rule.names else self.site[key]

    def variable(self, name: str) -> Json:
        rule = self.active.rule
        if name in rule.lets:
            # As in CEL's own bind, a failure counts only where the value is needed.
            with suppress(EvaluationError):
                return self.evaluate(rule.lets[name])
            return ABSENT
        return self._related(name) if name in rule.relations else self.active.params

    def evaluate(self, text: str) -> Json:
        return self.active.expression(text).evaluate(self)

    def _related(self, name: str) -> Json:
        relation, link = self.active.rule.relations[name], self.active.links[name]
        pair = self.site.pair
        self.found[name] = []
        try:
            key = self.evaluate(relation["equals"]) if "equals" in relation else ""
        except EvaluationError:
            key = None
        if type(key) is Unknown:
            return key
        accept = partial(self._accepts, relation.get("where"))
        if type(key) is not str:
            found = []
        elif relation.get("all"):
            found = list(filter(accept, pair.neighbours.all(link, key, pair.resource)))
        else:
            nearest = pair.neighbours.nearest(link, key, pair.resource, accept)
            found = [nearest] if nearest else []
        self.found[name] = found
        values = [resource.value for resource in found]
        return values if relation.get("all") else next(iter(values), None)

    def _accepts(self, where: str | None, other: Resource) -> bool:
        if other is self.site.pair.resource:
            return False
        if where is None:
            return True
        scope = _Extended(self)
        scope.update(zip(OTHER, (other.value, about(other)), strict=True))
        with suppress(EvaluationError):
            return self.active.expression(where, OTHER).evaluate(scope) is True
        return False


class _Extended(Scope):
    __slots__ = ("_outer",)

    def __init__(self, outer: Scope) -> None:
        self._outer = outer

    def variable(self, name: str) -> Json:
        return self._outer[name]


class RedactedScope(_Extended):
    """For messages: the rule's variables without the secrets of any resource that it has read."""

    __slots__ = ("_rule",)

    def __init__(self, outer: RuleScope) -> None:
        super().__init__(outer)
        self._rule = outer

    def variable(self, name: str) -> Json:
        value, pair = super().variable(name), self._rule.site.pair
        if name in _NEVER_SECRET:
            return pair.secrets.without_keys(value) if name in ("path", "key") else value
        for other in (other for found in self._rule.found.values() for other in found):
            value = Pair(pair.run, other, compared=False).secrets.redact(value)
        return pair.secrets.redact(value)
