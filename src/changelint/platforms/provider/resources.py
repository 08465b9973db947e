"""A provider's members as resources for the rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from changelint.formats import json_text
from changelint.model.findings import Unchecked
from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.platforms.provider.dumps import formats
from changelint.platforms.provider.model import PULUMI, Member, MemberLocator, Provider
from changelint.platforms.provider.plugin import NAME
from changelint.platforms.provider.source.modules import Module, module_at
from changelint.platforms.provider.upstream import given_upstreams
from changelint.plugins.readers import Item, Side, Unit

# A provider's member is deployed nowhere, so removing one deletes nothing.
_FACTS = {"retained": True}


def read_module(unit: Unit, side: Side) -> Iterator[Item]:
    from changelint.platforms.provider.source.evaluation import ModuleReader

    module = module_at(side.tree, unit.path)
    reader = ModuleReader(module, given_upstreams(side.run), lambda: _metadata(module))
    providers = list(reader.providers())
    yield from reader.syntax_errors()
    yield from _items([("", each) for each in providers], f"{unit.path}/", side.earlier or ())


def _metadata(module: Module) -> Json:
    paths = (p for p in module.tree.files(module.folder) if p.endswith("bridge-metadata.json"))
    source = next(filter(None, map(module.tree.source, paths)), None)
    try:
        return source and json_text.load(source)
    except ReadError:
        # It is a finding in that file.
        return None


def read_dump(source: Source, side: Side) -> Iterable[Item] | None:
    root = formats.root_of(source)
    if formats.is_bridge_metadata(root):
        return [
            Resource(
                *(
                    NAME,
                    "bridge-metadata",
                    "",
                    source.label,
                    source.path,
                    root.value,
                    root.document,
                ),
                group=PULUMI,
                scope=source.path,
                facts=_FACTS,
            )
        ]
    providers = formats.providers(root).items()
    return _items(list(providers), source.path, side.earlier or ()) if providers else None


def _items(
    providers: Sequence[tuple[str, Provider]], scope: str, earlier: Sequence[Resource]
) -> Iterator[Item]:
    resources = []
    for namespace, provider in providers:
        names: set[tuple[str, str, str]] = set()
        for member in provider.members:
            key = member.dialect, member.kind, member.name
            facts = _FACTS | {"repeated": key in names, "named": member.is_named}
            names.add(key)
            resources.append(_resource(member, provider, namespace, scope, facts))
        yield from (Unchecked(span.location, why) for span, why in provider.unchecked.items())
    open_kinds = {kind for _, provider in providers for kind in provider.open_kinds}
    _relate(resources, earlier, open_kinds)
    yield from resources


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
