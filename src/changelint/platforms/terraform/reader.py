"""A root module's plan, as resources."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck
from changelint.model.resources import FixedLocator, Resource
from changelint.platforms.terraform.addresses import format_address, type_of
from changelint.platforms.terraform.configuration import Configuration
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.values import TooLargeError, is_known
from changelint.platforms.terraform.layout import PLATFORM
from changelint.platforms.terraform.locator import InstanceLocator
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.resource_types import ResourceTypes
from changelint.platforms.terraform.review import (
    conditions,
    declarations,
    destruction,
    failures,
    references,
    renames,
    statements,
)
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.roots import Root
from changelint.platforms.terraform.snapshot import Snapshot, is_snapshot
from changelint.platforms.terraform.variable_files import overridable, unread_files
from changelint.plugins.readers import Item, Side, Unit
from changelint.plugins.run import Run


class _BlockLocator(FixedLocator):
    """For the notices about something that has no instance, such as a `moved` block."""

    def __init__(self, notices: Sequence[Notice]) -> None:
        super().__init__(notices[0].span)
        self.notices = notices


def read(unit: Unit, side: Side) -> Iterator[Item]:
    root: Root = unit.detail
    if side.is_old and not root.was_root:
        return
    # The old side is read just before the new one, in the same process.
    waiting: dict[Unit, Plan] = side.run.once("terraform plans", dict)
    earlier = waiting.pop(unit, None)
    scope = " ".join((unit.path or ".", *(root.variable_files or ())))
    try:
        plan = _plan(unit, side, earlier)
        if side.is_old:
            if plan.snapshot and plan.snapshot.state and plan.instances and not plan.deployed():
                raise CannotCheck(f"the state given with --live has no resource of {scope}")
            waiting[unit] = plan
            yield from (_resource(instance, scope) for instance in plan.deployed())
            yield from _manifests(plan.deployed(), side.run, scope)
        else:
            _amend(side.earlier or (), plan)
            yield from _reviewed(plan, scope)
            yield from _manifests(plan.instances, side.run, scope)
            yield from _unchecked(plan)
    except TooLargeError as error:
        raise CannotCheck(f"the module {scope} is too large to check: {error}") from None
    except RecursionError:
        raise CannotCheck(
            f"the module {scope} nests its blocks or modules too deeply to check"
        ) from None


def _plan(unit: Unit, side: Side, earlier: Plan | None) -> Plan:
    root: Root = unit.detail
    run = side.run
    trees = [tree for tree in (run.sides.new, run.sides.old) if tree]
    unseen = overridable(trees, unit.path) if root.variable_files is None else {}
    kept = run.of_old_side if side.is_old and run.of_old_side is not None else {}
    key = PLATFORM, unit.path, root, *unseen.items()
    if key not in kept:
        configuration = Configuration(side.tree, unit.path, root.variable_files or (), unseen)
        types = ResourceTypes(run, configuration)
        kept[key] = Plan(configuration, types, earlier, _snapshot(run, root, earlier))
    plan: Plan = kept[key]
    return plan


def _snapshot(run: Run, root: Root, earlier: Plan | None) -> Snapshot | None:
    if earlier:
        return earlier.snapshot
    for source in run.live:
        document = None
        with suppress(ValueError, RecursionError):
            document = json.loads(source.text)
        if type(document) is dict and "terraform_version" in document and "lineage" in document:
            raise CannotCheck(f"{source.label} is a raw state. Give the output of `show -json`.")
        if is_snapshot(document):
            if not root.is_alone:
                raise CannotCheck(f"{source.label} belongs to one root module. Name its folder.")
            return Snapshot(document)
    return None


def _resource(instance: Instance, scope: str, notices: Sequence[Notice] = ()) -> Resource:
    prior, known = instance.prior, instance.type
    return Resource(
        platform=PLATFORM,
        type=type_of(instance.address),
        name=instance.label,
        address=instance.label,
        file=instance.block.header.file.path,
        value=instance.value,
        locator=InstanceLocator(instance, notices),
        scope=scope,
        facts={
            "newerProvider": known.newer,
            "olderProvider": known.older,
            "betaProvider": known.has_more,
        },
        previously=(PLATFORM, scope, "", type_of(prior.address), "", prior.label)
        if prior
        else None,
        doubt=instance.doubt or instance.type.doubt or (prior.type.doubt if prior else ""),
        has_unknowns=not is_known(instance.value),
        secrets=[*instance.secrets, *(prior.secrets if prior else ())],
    )


def _manifests(instances: Sequence[Instance], run: Run, scope: str) -> list[Resource]:
    holders = [one for one in instances if type_of(one.address) == "kubernetes_manifest"]
    if not holders:
        return []
    from changelint.platforms.terraform.manifests.objects import objects_of

    return objects_of(holders, run, scope)


def _amend(earlier: Sequence[Resource], plan: Plan) -> None:
    """Only the new side says where an old instance went, and whether it is destroyed."""
    by_name = {resource.name: resource for resource in earlier if resource.platform == PLATFORM}
    current = {instance.address: instance for instance in plan.instances}
    deleted = plan.deleted
    for address, before in plan.history.instances.items():
        resource, instance = by_name[before.label], current.get(address)
        if instance and instance.prior:
            resource.value = instance.prior.value
            resource.secrets = [*instance.prior.secrets, *instance.secrets]
        elif address in deleted:
            resource.address = format_address(address)
            resource.doubt = before.doubt or plan.configuration.absence
        else:
            resource.facts = {**resource.facts, "retained": True}


def _reviewed(plan: Plan, scope: str) -> Iterator[Resource]:
    notices: dict[str, list[Notice]] = defaultdict(list)
    reviews = (failures, conditions, declarations, references, statements, destruction, renames)
    for notice in (
        *(n for each in reviews for n in each.review(plan)),
        *destruction.perpetual(plan),
    ):
        notices[notice.address].append(notice)
    for instance in plan.instances:
        yield _resource(instance, scope, notices.pop(instance.label, ()))
    for address, unhoused in notices.items():
        file, locator = unhoused[0].span.source.path, _BlockLocator(unhoused)
        yield Resource(
            PLATFORM, "block", address, address, file, {}, locator, group="language", scope=scope
        )


def _unchecked(plan: Plan) -> Iterator[Unchecked]:
    configuration = plan.configuration
    reasons = plan.unchecked | {
        attribute.place: f"{attribute.name} cannot be evaluated: {failure.reason}"
        for attribute, failure in plan.trace.failures.items()
    }
    for expansion in plan.open_expansions.values():
        if expansion.attribute and expansion.unknown:
            reason = f"which instances exist depends on {expansion.unknown.reason}"
            reasons.setdefault(expansion.attribute.place, reason)
    for place, reason in reasons.items():
        yield Unchecked(configuration.span(place).location, reason)
    unread = (
        unread_files(configuration.tree, configuration.folder) if configuration.overridable else []
    )
    for source in filter(None, map(configuration.tree.source, unread)):
        reason = "it is read only with -var-file; list it under terraform.environments"
        yield Unchecked(source.span().location, reason)
