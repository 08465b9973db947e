"""How certain a failure is: what it rests on that the files need not settle."""

from changelint.platforms.terraform.addresses import Segment, format_address
from changelint.platforms.terraform.hcl.references import calls, references
from changelint.platforms.terraform.hcl.syntax import Attribute, Block, Expression
from changelint.platforms.terraform.language.trace import Names
from changelint.platforms.terraform.modules import is_marked_sensitive
from changelint.platforms.terraform.places import starred
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.scope import (
    Scope,
    first_attribute,
)
from changelint.platforms.terraform.shapes import member

_SCALARS = ("string", "number", "boolean")


def assumption(scope: Scope, holder: str, attribute: Attribute, by_keys: bool) -> str | None:
    """Completes "depends on ...". None if it uses a part of a resource that a provider may fill in.

    A failure `by_keys` follows from the keys of a block's instances alone.
    """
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
                    if member(schema, used or "").get("type") not in _SCALARS:
                        return None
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
    if definition is None or definition.attribute.name != "default":
        return False
    return not definition.evaluator.outcome(definition.attribute, {}).value


def failure_notice(
    scope: Scope, name: str, names: Names, attribute: Attribute, problem: str, doubt: str
) -> Notice:
    plan, block = scope.plan, scope.module.blocks.get(name)
    address, doubt = (*scope.address, Segment(name)), doubt or scope.doubt
    if (expansion := plan.open_expansions.get(address)) and expansion.unknown:
        doubt = doubt or expansion.unknown.reason
    instances = scope.instances(name).members if block and block.kind == "resource" else {}
    for each in instances.values():
        if all(names.get(word) == value for word, value in each.names.items()):
            address = each.address
            break
    place = attribute.place_of(attribute.expression)
    span = plan.configuration.span(place)
    if _may_spell_a_secret(scope, block, attribute):
        span = starred(span, place)
    return Notice(
        "fails", format_address(address), span, {"problem": problem}, doubt, about_change=True
    )


def _may_spell_a_secret(scope: Scope, block: Block | None, attribute: Attribute) -> bool:
    callee = block and scope.plan.configuration.called_by(block)
    variable = callee.blocks.get(f"var.{attribute.name}") if callee else None
    is_marked = any(map(is_marked_sensitive, (block, variable)))
    is_wrapped = any(call.name == "sensitive" for call in calls(attribute.expression))
    return is_wrapped or (is_marked and attribute.name != "condition")
