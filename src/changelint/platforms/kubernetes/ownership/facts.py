"""Ownership as rules see it."""

from collections.abc import Iterator

from changelint.changes.lists import counterpart
from changelint.model.paths import format_path
from changelint.model.values import Json, Unknown
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit, Site
from changelint.platforms.kubernetes.ownership.conflicts import conflicts
from changelint.platforms.kubernetes.ownership.fields import Manager, managers_of, owners

_NO_OWNERS = Unknown("owners", "managedFields, which `kubectl get --show-managed-fields` prints")
_NO_MANAGER = Unknown("manager", "who applies it; name the field manager with --manager")
_NO_OBJECT = Unknown("object", "whether it exists: --live does not hold it")


def field_conflicts(pair: Pair) -> Iterator[Hit]:
    """`conflicts` is unknown where the inputs cannot tell."""
    live, manager, applied = pair.live_resource, pair.run.options.manager, pair.resource.value
    if not live:
        if manager and pair.kind != "added":
            yield Hit((), {"conflicts": _NO_OBJECT})
        return
    if not (manager and managers_of(live.value)):
        yield Hit((), {"conflicts": _NO_OWNERS if manager else _NO_MANAGER})
        return
    root = pair.schema.root
    is_converted = live.version != pair.resource.version
    for path, others, value, doubt in conflicts(applied, live.value, manager, root):
        names = list(dict.fromkeys(_described(other, manager) for other in others))
        data = {"conflicts": True, "owners": " and ".join(names), "live": value}
        where = live.locator.locate(counterpart(path, applied, live.value, root))
        if is_converted:
            doubt = f"how {live.version}, the version of the live object, converts"
        yield Hit(path, data, doubt=doubt, related=[(where, f"the live {format_path(path[-1:])}")])


def _described(other: Manager, applier: str) -> str:
    if other.subresource:
        return f"{other.name} (through {other.subresource})"
    return f"{other.name} (in an update, not an apply)" if other.name == applier else other.name


def owner_names(site: Site) -> Json:
    pair = site.pair
    found = owners(pair.live, site.path, pair.schema.root, within=pair.resource.value)
    return list(dict.fromkeys(owner.name for owner in found))
