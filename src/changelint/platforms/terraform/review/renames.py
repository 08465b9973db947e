"""Instances that are deleted while their like is created: what a `moved` block would keep."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from changelint.model.findings import Edit
from changelint.model.values import fingerprint, same
from changelint.platforms.terraform.addresses import (
    Address,
    Segment,
    Unseen,
    format_address,
    names_of,
    type_of,
)
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.values import is_known, unknowns_in
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.notices import Notice


def review(plan: Plan) -> Iterator[Notice]:
    deleted = plan.deleted
    created = (
        [i for i in plan.instances if i.address not in plan.history.instances] if deleted else []
    )
    renamed = _matches(deleted, created)
    proposed: dict[tuple[Address, Address, str], tuple[Address, Instance]] = {}
    for before, instance in renamed.items():
        holder, source, target = _shortest_move(plan, before, instance.address)
        folder = plan.scopes[holder].module.folder
        proposed.setdefault((source, target, folder), (before, instance))
    for (source, target, _), (before, instance) in proposed.items():
        yield _notice(plan, before, instance, source, target)


def _matches(deleted: dict[Address, Instance], created: list[Instance]) -> dict[Address, Instance]:
    """Those that are alone in having the same arguments. Keys, and then names, settle a tie."""

    def arguments(instance: Instance) -> Hashable:
        return fingerprint({k: v for k, v in instance.value.items() if is_known(v)})

    def with_name(instance: Instance) -> Hashable:
        return arguments(instance), instance.address[-1]

    def with_key(instance: Instance) -> Hashable:
        return arguments(instance), tuple(segment.key for segment in instance.address)

    matches: dict[Address, Instance] = {}
    for likeness in (with_key, with_name, arguments):
        groups: dict[Hashable, tuple[list[Address], list[Instance]]] = defaultdict(lambda: ([], []))
        taken = set(matches.values())
        for address, instance in deleted.items():
            if address not in matches:
                groups[type_of(address), likeness(instance)][0].append(address)
        for instance in created:
            if instance not in taken:
                groups[type_of(instance.address), likeness(instance)][1].append(instance)
        matches |= {old[0]: new[0] for old, new in groups.values() if len(old) == len(new) == 1}
    return {address: new for address, new in matches.items() if _is_alike(deleted[address], new)}


def _is_alike(old: Instance, new: Instance) -> bool:
    """What is unknown must be the same too, unless it follows from another new resource."""
    return all(
        same(old.value.get(name), value) or any(unknown.fresh for unknown in unknowns_in(value))
        for name, value in new.value.items()
    )


def _shortest_move(
    plan: Plan, source: Address, target: Address
) -> tuple[Address, Address, Address]:
    """The module in which the block belongs, and its two addresses from there."""
    depth = 0
    while depth < min(len(source), len(target)) - 1 and source[depth] == target[depth]:
        depth += 1
    holder, source, target = source[:depth], source[depth:], target[depth:]

    def is_gone(address: Address) -> bool:
        return plan.configuration.block_at(names_of(holder + address)) is None

    while min(len(source), len(target)) > 1 and source[-1] == target[-1]:
        if holder + source[:-1] in plan.scopes:
            break
        source, target = source[:-1], target[:-1]
    if source[-1].key == target[-1].key and is_gone(source):
        source = (*source[:-1], Segment(source[-1].name))
        target = (*target[:-1], Segment(target[-1].name))
    return holder, source, target


def _notice(
    plan: Plan, before: Address, instance: Instance, source: Address, target: Address
) -> Notice:
    names = names_of(instance.address)
    depth = next(
        d
        for d in range(len(names))
        if names[d] == target[0].name and before[d].name == source[0].name
    )
    block = plan.configuration.block_at(names[: depth + 1]) or instance.block
    span = plan.configuration.span(block.header)
    ends = {"from": format_address(source), "to": format_address(target)}
    edits = []
    is_writable = all(segment.key is not Unseen.KEYS for segment in (*source, *target))
    if is_writable and not span.source.path.endswith(".json"):
        escaped = [text.replace("${", "$${").replace("%{", "%%{") for text in ends.values()]
        text = span.source.text
        gap = "\n" if text.endswith("\n") else "\n\n"
        moved = "{}moved {{\n  from = {}\n  to   = {}\n}}\n".format(gap, *escaped)
        edits = [Edit(span.source.span(len(text)).location, moved)]
    return Notice("renamed", format_address(before), span, ends, edits=edits, about_change=True)
