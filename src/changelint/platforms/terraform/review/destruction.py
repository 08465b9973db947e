"""Replacements and deletions that no changed argument explains, and those that are prevented."""

from collections.abc import Iterator

from changelint.platforms.terraform.addresses import format_address, names_of
from changelint.platforms.terraform.dependencies import TRIGGERS
from changelint.platforms.terraform.hcl.syntax import Attribute, Block
from changelint.platforms.terraform.instances import Action, Instance
from changelint.platforms.terraform.language.evaluator import Evaluator
from changelint.platforms.terraform.language.values import unknowns_in
from changelint.platforms.terraform.locator import InstanceLocator
from changelint.platforms.terraform.modules import lifecycle_of
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.notices import Notice


def _guard(block: Block | None, evaluator: Evaluator) -> Attribute | None:
    attribute = lifecycle_of(block).get("prevent_destroy") if block else None
    return (
        attribute
        if attribute and evaluator.outcome(attribute, {}).value in (True, "true")
        else None
    )


def review(plan: Plan) -> Iterator[Notice]:
    for instance in plan.instances:
        if instance.verdict.action is Action.REPLACE:
            yield from _replacement(plan, instance)
    span = plan.configuration.span
    for address, earlier in plan.deleted.items():
        label, block = format_address(address), plan.configuration.block_at(names_of(address))
        if guard := _guard(block, plan.scopes.get(address[:-1], plan.constants)):
            data = {"fate": "deleted"}
            yield Notice(
                "prevented", label, span(guard.place), data, earlier.doubt, about_change=True
            )
        elif block is None and (guard := _guard(earlier.block, earlier.scope)):
            place = earlier.scope.plan.configuration.span(guard.place)
            doubt = earlier.doubt or plan.configuration.absence
            yield Notice("guard-removed", label, place, {}, doubt, about_change=True)


def _replacement(plan: Plan, instance: Instance) -> Iterator[Notice]:
    span, locator, verdict = plan.configuration.span, InstanceLocator(instance), instance.verdict
    path, related, cause = verdict.path, [], ""
    if trigger := instance.trigger:
        path = (*TRIGGERS, trigger.position)
        deed = "replaced" if trigger.source.is_renewed else "updated"
        cause = f"replace_triggered_by names {trigger.source.label}, which is {deed}"
        source = InstanceLocator(trigger.source).locate(trigger.source.verdict.path)
        related = [(source, f"{trigger.source.label} is {deed} because of this")]
    elif verdict.is_retyped:
        cause = f"{path[0]} changes its type or a null attribute"
    doubt = instance.uncertainty
    if cause:
        data = {"cause": cause}
        yield Notice(
            "replaced",
            instance.label,
            locator.locate(path),
            data,
            doubt,
            related,
            about_change=True,
        )
    if guard := _guard(instance.block, instance.scope):
        related = [(locator.locate(path), "this forces the replacement")]
        data = {"fate": "replaced"}
        yield Notice(
            "prevented", instance.label, span(guard.place), data, doubt, related, about_change=True
        )


def perpetual(plan: Plan) -> Iterator[Notice]:
    """What a second plan still changes once the configuration has been applied."""
    if not plan.trace.volatile:
        return
    applied = Plan(plan.configuration, plan.types) if plan.earlier else plan
    for instance in Plan(plan.configuration, plan.types, applied).instances:
        action, path = instance.verdict.action, instance.verdict.path
        if action not in (Action.UPDATE, Action.REPLACE):
            continue
        unknowns = unknowns_in([instance.planned.get(str(name)) for name in path[:1]])
        reason = next(
            (unknown.reason for unknown in unknowns if unknown.fresh),
            "a resource that changes in every plan",
        )
        yield Notice(
            kind="replaced-forever" if action is Action.REPLACE else "updated-forever",
            address=instance.label,
            span=InstanceLocator(instance).locate(path),
            data={"reason": reason},
            doubt=instance.uncertainty,
            path=path,
        )
