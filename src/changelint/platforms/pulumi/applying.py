"""What Pulumi's Kubernetes provider sends for an ignored field when it updates an object.

The engine puts the last input in the field's place. The provider then drops the field or takes its
live value, but it finds the field by splitting the path at its dots. So an index, a wildcard or a
quoted key leaves the last input to be sent.
"""

from collections.abc import Iterator
from typing import NamedTuple

from changelint.model.paths import Path, overlap
from changelint.model.resources import Resource
from changelint.model.values import Json, Unknown, value_at
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit
from changelint.platforms.kubernetes.ownership.conflicts import conflicts
from changelint.platforms.kubernetes.ownership.fields import Manager, managers_of, owners
from changelint.platforms.kubernetes.ownership.live import find_live
from changelint.platforms.pulumi.declarations import declaration_of
from changelint.platforms.pulumi.options import fault_of
from changelint.platforms.pulumi.paths import is_bare, reset, spell, written_at
from changelint.platforms.pulumi.tokens import kubernetes_kind
from changelint.plugins.run import Run

_OUR_PREFIX = "pulumi-kubernetes"
# An update, but not its preview, first takes over the fields of managers with these prefixes.
_ADOPTED = ("kubectl", "before-first-apply", _OUR_PREFIX, "pulumi-resource-kubernetes")
_NO_OBJECT = Unknown("object", "the live object, which --live does not hold under a known name")
_NO_OWNERS = Unknown("owners", "managedFields, which `kubectl get --show-managed-fields` prints")


class _Ignored(NamedTuple):
    place: Path
    pattern: Path
    # "stale", "dropped", "live", or "" where that is not known or nothing is sent.
    sent: str


def live_object(resource: Resource, run: Run) -> Resource | None:
    metadata = value_at(resource.value, ("metadata",))
    api_version, kind = (str(value_at(resource.value, (key,))) for key in ("apiVersion", "kind"))
    name, namespace = (value_at(metadata, (key,)) or "" for key in ("name", "namespace"))
    if type(name) is not str:
        return None
    group = api_version.rpartition("/")[0]
    return find_live(run, group, kind, namespace if type(namespace) is str else "", name)


def _annotation(pair: Pair, name: str) -> Json:
    return value_at(pair.resource.value, ("metadata", "annotations", f"pulumi.com/{name}"))


def _manager(pair: Pair) -> str:
    stated = _annotation(pair, "patchFieldManager") or pair.resource.facts["fieldManager"]
    appliers = (one.name for one in managers_of(pair.live) if one.operation == "Apply")
    found = next((name for name in appliers if name.startswith(_OUR_PREFIX)), _OUR_PREFIX)
    return str(stated or pair.run.options.manager or found)


def _is_put_whole(pair: Pair) -> bool:
    return pair.resource.type.endswith(":CustomResourceDefinition")


def _ignored(pair: Pair) -> Iterator[_Ignored]:
    if not kubernetes_kind(pair.resource.type):
        return
    for place, pattern in declaration_of(pair.resource).patterns("ignoreChanges"):
        if not fault_of(pattern, pair):
            yield _Ignored(place, pattern, _sent(pattern, pair))


def _sent(pattern: Path, pair: Pair) -> str:
    if _is_put_whole(pair) or not all(map(is_bare, pattern)):
        return "stale" if any(written_at(pair.resource.value, pattern)) else ""
    if value_at(pair.live, pattern) is None:
        return ""
    names = {one.name for one in owners(pair.live, pattern, pair.schema.root)}
    is_theirs = names and _manager(pair) not in names
    return "dropped" if is_theirs and pair.resource.facts["enableServerSideApply"] else "live"


def ignored_fields(pair: Pair) -> Iterator[Hit]:
    document = declaration_of(pair.resource).document
    for place, pattern, sent in _ignored(pair):
        names = (one.name for one in owners(pair.live, pattern, pair.schema.root))
        plain = next((depth for depth, step in enumerate(pattern) if not is_bare(step)), 0)
        data = {
            "text": spell(pattern),
            "sent": sent,
            "owners": " and ".join(dict.fromkeys(names)) if sent == "dropped" else "",
            "enclosing": "" if _is_put_whole(pair) else spell(pattern[:plain]),
        }
        yield Hit((), data, span=document.locate(place))


def provider_conflicts(pair: Pair) -> Iterator[Hit]:
    """`conflicts` is unknown where the inputs cannot tell."""
    facts = pair.resource.facts
    is_forced = facts["enablePatchForce"] or str(_annotation(pair, "patchForce")).lower() == "true"
    is_applied = facts["enableServerSideApply"] and not _is_put_whole(pair)
    if is_forced or not (
        is_applied and pair.run.options.live and kubernetes_kind(pair.resource.type)
    ):
        return
    if not managers_of(pair.live):
        if pair.live or pair.kind != "added" or facts["deployed"]:
            yield Hit((), {"conflicts": _NO_OWNERS if pair.live else _NO_OBJECT})
        return
    ignored, request = list(_ignored(pair)), pair.resource.value
    for _, pattern, sent in ignored:
        if sent in ("dropped", "live"):
            request = reset(request, pair.live if sent == "live" else None, pattern)
    stale = [
        (path, one.place)
        for one in ignored
        if one.sent == "stale"
        for path in written_at(request, one.pattern)
    ]
    document = declaration_of(pair.resource).document
    for path, others, live, doubt in conflicts(
        request, pair.live, _manager(pair), pair.schema.root
    ):
        place = next((place for covered, place in stale if overlap(covered, path)), None)
        if all(map(_is_adopted, others)) and not pair.resource.type.endswith("Patch"):
            doubt = doubt or "whether a preview runs first; the update itself takes the field over"
        names = " and ".join(dict.fromkeys(other.name for other in others))
        data = {"conflicts": True, "owners": names, "live": live, "ignored": place is not None}
        related = (
            [(document.locate(place), "the provider cannot follow this path")] if place else []
        )
        yield Hit(path, data, doubt=doubt, related=related)


def _is_adopted(manager: Manager) -> bool:
    is_another_stack = manager.name.startswith(_OUR_PREFIX) and manager.operation == "Apply"
    return manager.name.startswith(_ADOPTED) and not (manager.subresource or is_another_stack)
