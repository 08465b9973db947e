"""Expressions that evaluate only some of their parts: `?:`, `&&`, `||`, `try` and `can`."""

from typing import TYPE_CHECKING

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl import syntax
from changelint.platforms.terraform.hcl.syntax import Expression
from changelint.platforms.terraform.language import operators
from changelint.platforms.terraform.language.constraints import common_form
from changelint.platforms.terraform.language.trace import Names
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import (
    ApproximateError,
    EvaluationError,
    Set,
    Value,
    boolean,
    is_known,
    unknowns_in,
)

if TYPE_CHECKING:
    from changelint.platforms.terraform.language.evaluator import Evaluator

_SET_FUNCTIONS = ("toset", "setunion", "setintersection", "setsubtract", "fileset")


def logic(evaluator: "Evaluator", node: syntax.Operation, names: Names) -> Value:
    decisive = node.operator == "||"
    unknowns: list[Unknown] = []
    failure = None
    for operand in node.operands:
        try:
            value = evaluator.evaluate(operand, names)
            if type(value) is Unknown:
                unknowns.append(value)
            elif boolean(value) == decisive:
                return decisive
        except EvaluationError as error:
            # Even the second operand settles the result if the first fails.
            failure = failure or error
    if failure and not unknowns:
        raise failure
    evaluator.trace.fallible |= failure is not None
    if len(unknowns) < 2:
        return unknowns[0] if unknowns else not decisive
    # An operand that the plan does know may settle the result alone.
    deciding = [unknown for unknown in unknowns if not unknown.fresh] or unknowns
    return derive(node.operator, *unknowns, deciding=deciding)


def conditional(evaluator: "Evaluator", node: syntax.Conditional, names: Names) -> Value:
    condition = evaluator.evaluate(node.condition, names)
    if type(condition) is Unknown:
        then, otherwise = (
            evaluator.attempt(node.then, names),
            evaluator.attempt(node.otherwise, names),
        )
        if not condition.fresh and operators.equals(then, otherwise) is True:
            return then
        return derive("?", condition, then, otherwise, deciding=condition)
    taken, other = node.then, node.otherwise
    if not boolean(condition):
        taken, other = other, taken
    value = evaluator.evaluate(taken, names)
    is_object = type(value) is dict and isinstance(other, syntax.Object)
    if is_object or type(value) in (list, int, float, bool):
        return common_form(value, _sample(evaluator, other, names))
    return value


def _sample(evaluator: "Evaluator", expression: Expression, names: Names) -> Value:
    """A value of the type that the branch not taken has, as far as that can be told."""
    if isinstance(expression, syntax.Template):
        return ""
    if isinstance(expression, syntax.Call) and expression.name in _SET_FUNCTIONS:
        return Set()
    outer = evaluator.trace.sensitive, evaluator.trace.fallible
    sample = evaluator.attempt(expression, names)
    evaluator.trace.sensitive, evaluator.trace.fallible = outer
    return sample


def _guarded(evaluator: "Evaluator", expression: Expression, names: Names) -> tuple[Value, bool]:
    """The value, and whether it may yet turn out to be a failure."""
    outer, evaluator.trace.fallible = evaluator.trace.fallible, False
    try:
        value = evaluator.evaluate(expression, names)
        return value, evaluator.trace.fallible and not is_known(value)
    finally:
        evaluator.trace.fallible = outer


def first_success(evaluator: "Evaluator", choices: list[Expression], names: Names) -> Value:
    candidates = []
    for choice in choices:
        try:
            value, fallible = _guarded(evaluator, choice, names)
        except EvaluationError:
            continue
        candidates.append(value)
        if not fallible:
            break
    if not candidates:
        raise ApproximateError("no argument of try succeeds")
    first = candidates[0]
    # A plan makes the whole result unknown if it does not know some part.
    partly_fresh = type(first) is not Unknown and any(u.fresh for u in unknowns_in(first))
    if len(candidates) > 1 or partly_fresh:
        return derive("try", *candidates, deciding=first)
    return first


def succeeds(evaluator: "Evaluator", expression: Expression, names: Names) -> Value:
    try:
        value, fallible = _guarded(evaluator, expression, names)
    except EvaluationError:
        return False
    undecided = fallible or any(unknown.fresh for unknown in unknowns_in(value))
    return derive("can", value) if undecided else True
