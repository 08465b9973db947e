"""Validations and preconditions that a change breaks."""

from collections.abc import Iterator
from contextlib import suppress

from changelint.platforms.terraform.hcl.references import constant
from changelint.platforms.terraform.hcl.syntax import Attribute, Block
from changelint.platforms.terraform.language.trace import Names
from changelint.platforms.terraform.language.values import (
    EvaluationError,
    TooLargeError,
)
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.assumptions import assumption, failure_notice
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.scope import (
    Scope,
)


def review(plan: Plan) -> Iterator[Notice]:
    for scope in plan.scopes.values() if plan.earlier and plan.earlier.is_sound else ():
        yield from _broken_conditions(scope)


def _broken_conditions(scope: Scope) -> Iterator[Notice]:
    for name, block in scope.module.declared("variable", "resource"):
        for check, names in _checks(scope, name, block):
            condition = check.body.attributes.get("condition")
            if not (condition and _is_false(scope, condition, names)):
                continue
            if scope.earlier and _was_broken(scope.earlier, name, check):
                continue
            doubt = assumption(scope, name, condition, by_keys=False)
            said = constant(check.body.attributes.get("error_message"))
            problem = f"{name} fails its {check.kind}{f': {said}' if said else ''}"
            if doubt is not None:
                yield failure_notice(
                    scope, name, names, condition, " ".join(problem.split()), doubt
                )
                break


def _checks(scope: Scope, name: str, block: Block) -> Iterator[tuple[Block, Names]]:
    for nested in block.body.blocks:
        if nested.kind == "validation" and block.kind == "variable":
            yield nested, {}
        for check in nested.body.blocks_of("precondition") if nested.kind == "lifecycle" else ():
            yield from ((check, each.names) for each in scope.instances(name).members.values())


def _is_false(scope: Scope, condition: Attribute, names: Names) -> bool:
    with suppress(EvaluationError, TooLargeError, RecursionError):
        return scope.evaluate(condition.expression, names) is False
    return False


def _was_broken(earlier: Scope, name: str, check: Block) -> bool:
    block, condition = earlier.module.blocks.get(name), check.body.attributes["condition"]
    checks = _checks(earlier, name, block) if block else ()
    return any(
        _is_false(earlier, condition, names) for one, names in checks if one.text == check.text
    )
