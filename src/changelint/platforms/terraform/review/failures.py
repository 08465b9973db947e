"""Expressions that a change makes fail, and conditions that it breaks. Either stops the plan."""

import re
from collections.abc import Iterator
from contextlib import suppress

from changelint.platforms.terraform.addresses import Segment, format_address, names_of
from changelint.platforms.terraform.hcl.references import constant, references
from changelint.platforms.terraform.hcl.syntax import Attribute, Block, Expression
from changelint.platforms.terraform.language.trace import Failure, Names, Secret
from changelint.platforms.terraform.language.values import (
    ApproximateError,
    EvaluationError,
    TooLargeError,
    is_known,
)
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.scope import (
    NoInstanceError,
    Scope,
    UndeclaredError,
    first_attribute,
)
from changelint.platforms.terraform.shapes import member

_NAME = re.compile(r"\b[\w-]+\.[\w-]+")
_FILLED = "what the provider fills in for "


def review(plan: Plan) -> Iterator[Notice]:
    """Where the old side fails too, the files are not all that it was applied with."""
    if not (plan.earlier and plan.earlier.is_sound):
        return
    shrunk = {name for address in plan.deleted() for name in names_of(address)}
    for scope in plan.scopes.values():
        _evaluate_affected(scope, shrunk)
        yield from _broken_conditions(scope)
    standing = {attribute.place.text for attribute in plan.earlier.trace.failures}
    for attribute, failure in list(plan.trace.failures.items()):
        if attribute.place.text not in standing and (notice := _failed(plan, attribute, failure)):
            del plan.trace.failures[attribute]
            yield notice


def _evaluate_affected(scope: Scope, shrunk: set[str]) -> None:
    """A plan evaluates even the outputs and locals that no resource uses."""
    earlier, module = scope.earlier, scope.module
    names = [
        *(f"local.{name}" for name in module.locals),
        *dict(module.declared("variable", "output")),
    ]
    now, before = ({name: _text(side, name) for name in names} for side in (scope, earlier))
    rewritten = {name for name in names if now[name] != before[name]}
    changed = rewritten | shrunk | scope.memory.changed()
    for name in names if changed else ():
        if name in rewritten or not changed.isdisjoint(_NAME.findall(now[name])):
            count = len(scope.trace.failures)
            with suppress(UndeclaredError):
                scope.named_value(name)
            if earlier and before[name] and len(scope.trace.failures) > count:
                earlier.named_value(name)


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
    scope = evaluator if isinstance(evaluator, Scope) else plan.root
    name = _holder(scope, attribute)
    doubt = _assumption(scope, name, attribute, by_keys=type(error) is NoInstanceError)
    if doubt.startswith(_FILLED):
        return None
    if isinstance(error, ApproximateError):
        doubt = doubt or "whether Terraform is as strict as changelint's model of it"
    problem = f"{attribute.name} cannot be evaluated: {error}"
    return _notice(scope, name, names, attribute, problem, doubt)


def _holder(scope: Scope, attribute: Attribute) -> str:
    if scope.module.locals.get(attribute.name) is attribute:
        return f"local.{attribute.name}"
    holders = (
        name for name, block in scope.module.blocks.items() if attribute in block.body.walk()
    )
    return next(holders, f"var.{attribute.name}")


def _broken_conditions(scope: Scope) -> Iterator[Notice]:
    for name, block in scope.module.declared("variable", "resource"):
        for check, names in _checks(scope, name, block):
            condition = check.body.attributes.get("condition")
            if not (condition and _is_false(scope, condition, names)):
                continue
            if scope.earlier and _was_broken(scope.earlier, name, check):
                continue
            doubt = _assumption(scope, name, condition, by_keys=False)
            said = constant(check.body.attributes.get("error_message"))
            problem = f"{name} fails its {check.kind}{f': {said}' if said else ''}"
            if not doubt.startswith(_FILLED):
                yield _notice(scope, name, names, condition, " ".join(problem.split()), doubt)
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


def _assumption(scope: Scope, holder: str, attribute: Attribute, by_keys: bool) -> str:
    """What the failure rests on that the files need not settle. Completes "depends on ..."."""
    pending = [(attribute.expression, scope), *_repeaters(scope, holder)]
    doubt, followed = "", set()
    while pending:
        expression, scope = pending.pop()
        for reference in references(expression):
            for source, name in scope.sources_of(reference):
                block = source.module.blocks.get(name)
                if block and block.kind == "resource" and not by_keys:
                    schema = source.plan.types.of(source.module, block).schema
                    used = first_attribute(reference.steps[1:], bool(_repeaters(source, name)))
                    if used and member(schema, used).get("type") in ("array", "object"):
                        return _FILLED + name
                if (source, name) not in followed:
                    followed.add((source, name))
                    pending += filter(None, [source.written_as(name), *_repeaters(source, name)])
                    if _is_placeholder(source, name):
                        doubt = f"whether {name} is left at its default"
    return doubt


def _repeaters(scope: Scope, name: str) -> "list[tuple[Expression, Scope]]":
    """The `count` or `for_each` of a block, or of the call that gives a variable."""
    block = scope.module.blocks.get(name)
    if name.startswith("var.") and scope.call:
        scope, block, _ = scope.call
    written = block.body.attributes if block else {}
    return [(written[mode].expression, scope) for mode in ("count", "for_each") if mode in written]


def _is_placeholder(scope: Scope, name: str) -> bool:
    """A root module's variable whose default is empty is mostly given on the command line."""
    definition = scope.definition(name) if name.startswith("var.") and not scope.call else None
    is_default = definition is not None and definition.attribute.name == "default"
    return is_default and not scope.named_value(name).value


def _notice(
    scope: Scope, name: str, names: Names, attribute: Attribute, problem: str, doubt: str
) -> Notice:
    plan, block = scope.plan, scope.module.blocks.get(name)
    address, doubt = (*scope.address, Segment(name)), doubt or scope.doubt
    if (expansion := plan.open_expansions.get(address)) and expansion.unknown:
        doubt = doubt or expansion.unknown.reason
    for each in (
        scope.instances(name).members.values() if block and block.kind == "resource" else ()
    ):
        if all(names.get(word) == value for word, value in each.names.items()):
            address = each.address
            break
    span = plan.configuration.span(attribute.place_of(attribute.expression))
    return Notice(
        "fails", format_address(address), span, {"problem": problem}, doubt, about_change=True
    )
