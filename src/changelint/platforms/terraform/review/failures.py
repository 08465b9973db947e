"""Expressions that a change makes fail."""

import re
from collections.abc import Iterator
from contextlib import suppress

from changelint.platforms.terraform.addresses import names_of
from changelint.platforms.terraform.hcl.syntax import Attribute
from changelint.platforms.terraform.language.trace import Failure, Secret
from changelint.platforms.terraform.language.values import (
    ApproximateError,
    EvaluationError,
    is_known,
)
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.assumptions import assumption, failure_notice
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.scope import (
    NoInstanceError,
    Scope,
    UndeclaredError,
)

_NAME = re.compile(r"\b[\w-]+\.[\w-]+")


def review(plan: Plan) -> Iterator[Notice]:
    """Where the old side fails too, the files are not all that it was applied with."""
    if not (plan.earlier and plan.earlier.is_sound):
        return
    shrunk = {name for address in plan.deleted for name in names_of(address)}
    for scope in plan.scopes.values():
        _evaluate_affected(scope, shrunk)
    standing = {attribute.place.text for attribute in plan.earlier.trace.failures}
    for attribute, failure in list(plan.trace.failures.items()):
        if attribute.place.text not in standing and (notice := _failed(plan, attribute, failure)):
            del plan.trace.failures[attribute]
            yield notice


def _evaluate_affected(scope: Scope, shrunk: set[str]) -> None:
    """A plan evaluates even the outputs and locals that no resource uses."""
    earlier, module = scope.earlier, scope.module
    given = scope.call.block.body.attributes if scope.call else scope.plan.configuration.variables
    users = [*(f"local.{name}" for name in module.locals), *dict(module.declared("output"))]
    suspects = [f"var.{word}" for word in given if f"var.{word}" in module.blocks]
    if not (earlier and earlier.module is module):
        suspects += [*users, *dict(module.declared("variable"))]
    rewritten = {name: None for name in suspects if _is_rewritten(name, scope, earlier)}
    changed = {*rewritten, *shrunk, *scope.memory.changed()}
    affected = [
        n for n in users if changed and not changed.isdisjoint(_NAME.findall(_text(scope, n)))
    ]
    for name in (*rewritten, *affected):
        count = len(scope.trace.failures)
        with suppress(UndeclaredError):
            scope.named_value(name)
            if earlier and len(scope.trace.failures) > count:
                earlier.named_value(name)


def _is_rewritten(name: str, scope: Scope, earlier: Scope | None) -> bool:
    blocks = [side and side.module.blocks.get(name) for side in (scope, earlier)]
    if blocks[0] and blocks[1] and blocks[0].text != blocks[1].text:
        return True
    return _text(scope, name) != _text(earlier, name)


def _text(scope: Scope | None, name: str) -> str:
    definition = scope and scope.definition(name)
    return definition.attribute.place.text if definition else ""


def _failed(plan: Plan, attribute: Attribute, failure: Failure) -> Notice | None:
    error, evaluator, names = failure
    if not isinstance(error, EvaluationError) or isinstance(error, UndeclaredError):
        return None
    if not is_known([each.value if type(each) is Secret else each for each in names.values()]):
        # It may stand in a dynamic block that runs empty.
        return None
    scope = evaluator if isinstance(evaluator, Scope) else _declaring(plan, attribute)
    name = _holder(scope, attribute)
    doubt = assumption(scope, name, attribute, by_keys=type(error) is NoInstanceError)
    if doubt is None:
        return None
    if isinstance(error, ApproximateError):
        doubt = doubt or "whether Terraform is as strict as changelint's model of it"
    problem = f"{attribute.name} cannot be evaluated: {error}"
    return failure_notice(scope, name, names, attribute, problem, doubt)


def _declaring(plan: Plan, constant: Attribute) -> Scope:
    """The module whose variable has this default. A variables file belongs to the root."""
    for scope in plan.first_scopes.values():
        if any(constant in block.body.walk() for _, block in scope.module.declared("variable")):
            return scope
    return plan.root


def _holder(scope: Scope, attribute: Attribute) -> str:
    if scope.module.locals.get(attribute.name) is attribute:
        return f"local.{attribute.name}"
    holders = (
        name for name, block in scope.module.blocks.items() if attribute in block.body.walk()
    )
    return next(holders, f"var.{attribute.name}")
