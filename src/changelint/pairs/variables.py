"""The variables that every rule has. docs/rules.md describes them."""

from collections.abc import Callable

from changelint.changes.lists import counterpart
from changelint.changes.tree import Change
from changelint.model.paths import Path, format_path
from changelint.model.resources import Resource
from changelint.model.values import Json, Unknown, value_at
from changelint.model.wording import show
from changelint.pairs.secrets import Secrets
from changelint.pairs.site import Site

_LIFECYCLE = ("holdsData", "disposable", "retained", "recreated")


def _written(site: Site) -> Json:
    new = site.pair.in_files.new
    return new and new.value


def _old_written(site: Site) -> Json:
    old = site.pair.in_files.old
    return old and old.value


def _object(site: Site) -> Json:
    return site.pair.normal if site.change else _written(site)


def _old_object(site: Site) -> Json:
    return site.pair.old_normal if site.change else _old_written(site)


def _self(site: Site) -> Json:
    return site.change.new if site.change else value_at(site["object"], site.path)


def _old_self(site: Site) -> Json:
    return site.change.old if site.change else value_at(site["oldObject"], site.path)


def _parent(site: Site) -> Json:
    if site.change:
        return site.change.parent and site.change.parent.new
    return _above(site["object"], site.path)


def _old_parent(site: Site) -> Json:
    if site.change:
        return site.change.parent and site.change.parent.old
    return _above(site["oldObject"], site.path)


def _above(value: Json, path: Path) -> Json:
    return value_at(value, path[:-1]) if path else None


def _old_written_parent(site: Site) -> Json:
    return _above(_old_written(site), site.change.old_path if site.change else site.path)


def _schema(site: Site) -> Json:
    if site.change:
        return site.change.shape.keywords
    return site.pair.schema.root.at(site["object"], site.path).keywords


def about(resource: Resource) -> dict[str, Json]:
    return {
        "platform": resource.platform,
        "group": resource.group,
        "type": resource.type,
        "version": resource.version,
        "namespace": resource.namespace,
        "name": resource.name,
        "address": resource.address,
        "file": resource.file,
        **resource.facts,
    }


def _live(site: Site) -> Json:
    live = site.pair.live
    return live and value_at(
        live, counterpart(site.path, site["object"], live, site.pair.schema.root)
    )


def _lifecycle(site: Site) -> Json:
    pair = site.pair
    # A removed resource is judged by its last value.
    whole = Site(pair, ())
    whole["object"] = pair.resource.value
    stated = pair.schema.root.keywords | dict(pair.resource.facts)
    return {
        name: whole.evaluate(stated[name])
        if type(stated.get(name)) is str
        else bool(stated.get(name))
        for name in _LIFECYCLE
    }


def _change(site: Site) -> Json:
    if not (site.change and (leaf := site.changed_leaf())):
        return None
    return {
        "kind": site.change.kind,
        "field": format_path(leaf.path),
        "old": leaf.old,
        "new": leaf.new,
        "summary": summary(leaf, site.pair.secrets),
    }


def summary(leaf: Change, secrets: Secrets) -> str:
    name = format_path(leaf.path) or "the resource"
    old, new = (show(secrets.without_keys(secrets.redact(side))) for side in (leaf.old, leaf.new))
    if leaf.parent is None and leaf.kind != "modified":
        return f"{name} is {leaf.kind}"
    if leaf.moved is not None:
        return f"the items of {name} change their order"
    if leaf.kind == "removed":
        return f"{name} is removed (it was {old})"
    if type(leaf.new) is Unknown and leaf.new.reason:
        return f"{name} now follows {leaf.new.reason}" if leaf.new.fresh else f"{name} may change"
    if leaf.kind == "modified" and type(leaf.new) is Unknown and leaf.new.fresh:
        return f"{name} changes"
    if leaf.kind == "added" or type(leaf.old) is Unknown:
        return f"{name} is set to {new}"
    return f"{name} changes" if old == new else f"{name} changes from {old} to {new}"


VARIABLES: dict[str, Callable[[Site], Json]] = {
    "self": _self,
    "oldSelf": _old_self,
    "parent": _parent,
    "oldParent": _old_parent,
    "object": _object,
    "oldObject": _old_object,
    "written": _written,
    "oldWritten": _old_written,
    "writtenParent": lambda site: _above(_written(site), site.path),
    "oldWrittenParent": _old_written_parent,
    "stored": lambda site: site.pair.normal,
    "key": lambda site: site.path[-1] if site.path else None,
    "path": lambda site: list(site.path),
    "field": lambda site: format_path(site.path),
    "schema": _schema,
    "resource": lambda site: about(site.pair.resource),
    "oldResource": lambda site: site.pair.old and about(site.pair.old),
    "lifecycle": _lifecycle,
    "change": _change,
    "fact": lambda site: site.hit and site.hit.data,
    "live": _live,
    "liveObject": lambda site: site.pair.live,
}
