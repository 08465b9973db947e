"""Which variable, local, file or resource is behind a value.

Values carry no record of where they came from. When a finding needs one, the references of its
expression are evaluated on both sides, and those that differ are followed.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from changelint.model.paths import Path
from changelint.model.text import Span
from changelint.platforms.terraform.hcl.references import (
    calls,
    constant_prefix,
    descend,
    references,
)
from changelint.platforms.terraform.hcl.syntax import (
    Block,
    Expression,
    Literal,
    Object,
    Place,
    Traversal,
)
from changelint.platforms.terraform.instances import Action
from changelint.platforms.terraform.language.values import (
    EvaluationError,
    TooLargeError,
    Value,
    fingerprint,
)
from changelint.platforms.terraform.scope import Definition, Scope

_MOST_CAUSES = 5
_DEEDS = {Action.UPDATE: "is updated", Action.REPLACE: "is replaced", Action.CREATE: "is new"}

Cause = tuple[Span, str]


class Use(NamedTuple):
    expression: Expression
    # The part of its value that matters.
    path: Path


def causes(uses: Iterable[Use], block: Block, scope: Scope, earlier: Scope | None) -> list[Cause]:
    """With no `earlier`, where the value is defined; otherwise what changed."""
    search = _Search(compares=earlier is not None)
    found = (cause for use in uses for cause in search.behind(use, block, scope, earlier))
    return list(islice(found, _MOST_CAUSES))


def _value(scope: Scope | None, expression: Expression) -> Value:
    try:
        return scope and scope.evaluate(expression, {})
    except (EvaluationError, TooLargeError, RecursionError):
        return None


def _part(definition: Definition, path: Path) -> tuple[Place, Use]:
    _, expression, rest = descend(definition.attribute, path)
    return definition.attribute.place_of(expression), Use(expression, rest)


def _retyped(name: str, path: Path, scope: Scope, earlier: Scope) -> Place | None:
    """The part of a variable's type that differs, such as an optional attribute's default."""
    now, before = (_type_at(side.module.blocks.get(name), path) for side in (scope, earlier))
    return now if now and (not before or before.text.split() != now.text.split()) else None


def _type_at(variable: Block | None, path: Path) -> Place | None:
    attribute = variable.body.attributes.get("type") if variable else None
    if attribute is None:
        return None
    part = attribute.expression
    for step in path:
        members = next(
            (c.arguments[0] for c in calls(part) if c.name == "object" and c.arguments), None
        )
        items = members.items if isinstance(members, Object) else []
        part = next((v for k, v in items if isinstance(k, Literal) and k.value == step), part)
    return attribute.place_of(part)


class _Search:
    def __init__(self, compares: bool) -> None:
        self._compares = compares
        self._seen: set[tuple[Scope, Path]] = set()

    def behind(
        self, use: Use, block: Block | None, scope: Scope, earlier: Scope | None
    ) -> Iterator[Cause]:
        for reference in references(use.expression):
            path = constant_prefix(reference)
            if reference is use.expression and len(path) > len(reference.steps):
                path += use.path
            if path[0] in ("each", "count") and block:
                repeater = block.body.attributes.get("for_each" if path[0] == "each" else "count")
                if repeater and path[:2] == ("each", "value") and self._is_new(scope, path[:2]):
                    inner = list(self.behind(Use(repeater.expression, ()), None, scope, earlier))
                    span = scope.plan.configuration.span(repeater.place)
                    yield from inner or [(span, "each.value comes from here")]
            elif self._is_new(scope, path) and self._differs(path, scope, earlier):
                yield from self._follow(path, scope, earlier)
        yield from self._files(use.expression, scope, earlier)

    def _is_new(self, scope: Scope, path: Path) -> bool:
        size = len(self._seen)
        self._seen.add((scope, path))
        return len(self._seen) > size

    def _differs(self, path: Path, scope: Scope, earlier: Scope | None) -> bool:
        steps = [step if isinstance(step, str) else Literal(0, 0, step) for step in path[1:]]
        reference = Traversal(0, 0, str(path[0]), list(steps))
        now, before = (fingerprint(_value(side, reference)) for side in (scope, earlier))
        return not self._compares or now != before

    def _follow(self, path: Path, scope: Scope, earlier: Scope | None) -> Iterator[Cause]:
        size = 3 if path[0] == "data" else 2
        name, rest = ".".join(map(str, path[:size])), path[size:]
        if path[0] in ("var", "local"):
            yield from self._defined(name, rest, scope, earlier)
        elif name in scope.module.blocks and (group := scope.children(name)):
            is_repeated = group.expansion.is_repeated
            for key, child in group.members.items():
                output = rest[1:] if is_repeated else rest
                if output and (not is_repeated or rest[0] == key):
                    before = earlier and earlier.plan.scopes.get(child.address)
                    yield from self._defined(f"output.{output[0]}", output[1:], child, before)
        elif name in scope.module.blocks and self._compares:
            span = scope.plan.configuration.span(scope.module.blocks[name].header)
            for instance in scope.instances(name).members.values():
                if instance.block.kind == "data":
                    yield (
                        span,
                        f"{name} is read {'only during apply' if instance.is_renewed else 'anew'}",
                    )
                    return
                if instance.verdict.action in _DEEDS:
                    perhaps = " (perhaps)" if instance.uncertainty else ""
                    yield span, f"{instance.label} {_DEEDS[instance.verdict.action]}{perhaps}"
                    return

    def _defined(
        self, name: str, path: Path, scope: Scope, earlier: Scope | None
    ) -> Iterator[Cause]:
        if (definition := scope.definition(name)) is None:
            return
        place, use = _part(definition, path)
        former = earlier and earlier.definition(name)
        deeper: list[Cause] = []
        if isinstance(holder := definition.evaluator, Scope):
            is_given = holder is not scope
            block = scope.call.block if is_given and scope.call else None
            before = (
                (earlier.call.scope if earlier and earlier.call else None) if is_given else earlier
            )
            deeper = list(islice(self.behind(use, block, holder, before), _MOST_CAUSES))
        is_rewritten = not former or _part(former, path)[0].text.split() != place.text.split()
        span = scope.plan.configuration.span(place)
        if not self._compares:
            yield from deeper or [(span, f"{name} is set here")]
            return
        if is_rewritten:
            yield span, f"{name} changes here"
        elif earlier and (retyped := _retyped(name, path, scope, earlier)):
            yield scope.plan.configuration.span(retyped), f"the type of {name} changes here"
        yield from deeper

    def _files(
        self, expression: Expression, scope: Scope, earlier: Scope | None
    ) -> Iterator[Cause]:
        for call in calls(expression):
            reads = call.name == "templatefile" or call.name.startswith("file")
            name = _value(scope, call.arguments[0]) if reads and call.arguments else None
            if type(name) is not str:
                continue
            source, before = (side and side.workspace.source(name) for side in (scope, earlier))
            if source and not (before and before.data == source.data):
                yield source.span(), "this file changes" if self._compares else "this file is read"
