"""What a pending change to one resource does to others, apart from the values that they use."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl.references import (
    PREFIXES,
    constant_prefix,
    declaration_named,
    listed,
    references,
)
from changelint.platforms.terraform.hcl.syntax import (
    Access,
    Block,
    Expression,
    Literal,
    Traversal,
)
from changelint.platforms.terraform.instances import Action, Instance
from changelint.platforms.terraform.language.trace import Names
from changelint.platforms.terraform.language.values import (
    EvaluationError,
    Value,
    fingerprint,
    unknowns_in,
)
from changelint.platforms.terraform.modules import lifecycle_of

if TYPE_CHECKING:
    from changelint.platforms.terraform.scope import Scope

TRIGGERS = ("lifecycle", "replace_triggered_by")


class Trigger(NamedTuple):
    # The position in `replace_triggered_by`.
    position: int
    source: Instance
    doubt: str


def _waited_for(scope: "Scope", block: Block) -> Iterator[Instance]:
    for name in map(declaration_named, listed(block.body.attributes.get("depends_on"))):
        if name in scope.module.blocks and not name.startswith("var."):
            yield from scope.instances_under(name)
    if scope.call:
        yield from _waited_for(scope.call.scope, scope.call.block)


def pending_change(scope: "Scope", data: Block) -> Instance | None:
    """A changed resource that puts off the reading of a data source until apply.

    A direct reference counts like `depends_on`; one through a local or a variable does not.
    """
    direct = {
        declaration_named(ref): None
        for each in data.body.walk()
        for ref in references(each.expression)
    }
    candidates = list(_waited_for(scope, data))
    for name in direct:
        if name in scope.module.blocks and scope.module.blocks[name].kind == "resource":
            candidates += scope.instances_under(name)
    changed = [each for each in candidates if each.verdict.action is not Action.KEEP]
    return min(changed, key=lambda each: bool(each.uncertainty), default=None)


def _is_simple_key(step: Access) -> bool:
    if isinstance(step, Traversal):
        return constant_prefix(step) in (("count", "index"), ("each", "key"))
    return isinstance(step, str | Literal)


def trigger_problem(scope: "Scope", item: Expression) -> str:
    """Why Terraform refuses an item of `replace_triggered_by`."""
    name = declaration_named(item)
    block = scope.module.blocks.get(name)
    if not isinstance(item, Traversal) or name.partition(".")[0] in ("", *PREFIXES):
        return "takes only references to managed resources"
    if block is None:
        return f"names {name}, which is not declared"
    if not all(map(_is_simple_key, item.steps)):
        return "takes only constants, count.index and each.key as indexes"
    return ""


def fired_trigger(scope: "Scope", block: Block, names: Names) -> Trigger | None:
    fired = []
    for position, item in enumerate(listed(lifecycle_of(block).get("replace_triggered_by"))):
        if isinstance(item, Traversal) and not trigger_problem(scope, item):
            try:
                fired += [Trigger(position, *cause) for cause in _causes(scope, item, names)]
            except EvaluationError:
                continue
    return min(fired, key=lambda trigger: bool(trigger.doubt), default=None)


def _causes(scope: "Scope", item: Traversal, names: Names) -> Iterator[tuple[Instance, str]]:
    members = scope.instances(declaration_named(item)).members
    sources, steps = list(members.values()), item.steps[1:]
    if steps and isinstance(steps[0], Expression):
        key, steps = scope.evaluate(steps[0], names), steps[1:]
        sources = sources if type(key) is Unknown else list(filter(None, [members.get(key)]))
    for source in sources:
        if source.prior is None or source.verdict.action is Action.KEEP:
            continue
        if not steps:
            yield source, source.uncertainty
            continue
        before, now = (_part(scope, side, steps, names) for side in (source.prior, source))
        if fingerprint(before) != fingerprint(now):
            unseen = (
                [] if any(u.fresh for u in unknowns_in(now)) else list(unknowns_in([now, before]))
            )
            yield source, source.doubt or (unseen[0].reason if unseen else "")


def _part(scope: "Scope", instance: Instance, steps: list[Access], names: Names) -> Value:
    try:
        return scope.access(instance.attributes, steps, names)
    except EvaluationError:
        return None
