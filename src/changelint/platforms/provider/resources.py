"""A provider's members as resources for the rules."""

from collections.abc import Iterator, Mapping, Sequence

from changelint.model.findings import Unchecked
from changelint.model.resources import Resource
from changelint.model.values import Json
from changelint.platforms.provider.model import Member, MemberLocator, Provider, walk
from changelint.platforms.provider.plugin import NAME
from changelint.plugins.readers import Item

# A provider's member is deployed nowhere, so removing one deletes nothing.
FACTS = {"retained": True}


def items_of(
    providers: Sequence[tuple[str, Provider]], scope: str, earlier: Sequence[Resource]
) -> Iterator[Item]:
    resources: list[Resource] = []
    for namespace, provider in providers:
        resources += _resources(provider, namespace, scope)
        yield from (Unchecked(span.location, why) for span, why in provider.unchecked.items())
    open_kinds = {kind for _, provider in providers for kind in provider.open_kinds}
    _relate(resources, earlier, open_kinds)
    yield from resources


def _resources(provider: Provider, namespace: str, scope: str) -> Iterator[Resource]:
    namesakes: dict[tuple[str, str, str], list[Member]] = {}
    for member in provider.members:
        namesakes.setdefault((member.dialect, member.kind, member.name), []).append(member)
    for members in namesakes.values():
        for member in members:
            facts = FACTS | {"repeated": member is not members[0], "named": member.is_named}
            # One Go type may serve many resources. Only their fields tell those apart.
            is_ambiguous = len(members) > 1 and not member.is_named
            place = _outline(member) if is_ambiguous else namespace
            yield _resource(member, provider, place, scope, facts)


def _outline(member: Member) -> str:
    return " ".join(sorted(str(path[-1]) for path, _, _ in walk(member.value)))


def _resource(
    member: Member, provider: Provider, namespace: str, scope: str, facts: Mapping[str, Json]
) -> Resource:
    locator = MemberLocator(member.value, provider.origins)
    is_plain = member.kind == "resource" and member.is_named
    return Resource(
        platform=NAME,
        group=member.dialect,
        type=member.kind,
        namespace=namespace,
        name=member.name,
        address=member.name if is_plain else f"{member.kind} {member.name}".strip(),
        file=provider.origins[id(member.value)].file,
        value=member.value,
        locator=locator,
        scope=scope,
        facts=facts,
        has_unknowns=True,
    )


def _relate(now: Sequence[Resource], earlier: Sequence[Resource], open_kinds: set[str]) -> None:
    """Pair members that moved to another library, and mark those that are certainly gone."""
    present = {resource.identity for resource in now}
    before = {resource.identity for resource in earlier}
    arrived = {_name(new): new for new in now if new.identity not in before}
    for old in earlier:
        if old.identity in present:
            continue
        if successor := arrived.get(_name(old)):
            successor.previously = old.identity
        elif now and old.type not in open_kinds and old.facts.get("named"):
            old.facts = {**old.facts, "withdrawn": True}


def _name(resource: Resource) -> tuple[str, str, str]:
    # In Pulumi an alias stands in for the resource that had its token.
    return resource.type.replace("alias", "resource"), resource.namespace, resource.name
