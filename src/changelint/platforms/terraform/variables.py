"""The value of an input variable: what is given for it, converted to its type."""

from functools import partial
from typing import TYPE_CHECKING

from changelint.model.values import Unknown
from changelint.platforms.terraform.addresses import Segment, format_address
from changelint.platforms.terraform.hcl.references import constant
from changelint.platforms.terraform.hcl.syntax import Block
from changelint.platforms.terraform.language.constraints import convert
from changelint.platforms.terraform.language.trace import Outcome
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import Value, bounded

if TYPE_CHECKING:
    from changelint.platforms.terraform.plan import Plan
    from changelint.platforms.terraform.scope import Definition, Scope


def variable_value(scope: "Scope", block: Block, definition: "Definition | None") -> Outcome:
    plan, call, word = scope.plan, scope.call, block.labels[0]
    typed = partial(_typed, plan, block)
    setter = None if call else plan.configuration.overridable.get(word)
    recorded = plan.snapshot.variables if plan.snapshot and not call else {}
    if word in recorded and (setter or not definition):
        return Outcome(typed(recorded[word]))
    if definition is None:
        name = format_address((*scope.address, Segment(f"var.{word}")))
        plan.unchecked.setdefault(block.header, f"{name} has no value in the files")
        return Outcome(Unknown(name, name))
    attribute, evaluator, names = definition
    giver = call.scope if call and evaluator is call.scope else scope
    key = scope.address, word, block.text, attribute.place.text
    evaluate = partial(evaluator.outcome, attribute, names, typed)
    value, sensitive = giver.memory.recall(key, names, evaluate)
    if setter:
        value = derive("unless set", value, reason=f"var.{word}, which {setter} may set")
    return Outcome(value, sensitive)


def _typed(plan: "Plan", block: Block, value: Value) -> Value:
    written = block.body.attributes
    if value is None and "default" in written and constant(written.get("nullable")) is False:
        value = plan.constants.evaluate(written["default"].expression, {})
    bounded(value)
    return convert(value, plan.type_in(written["type"])) if "type" in written else value
