"""Where a change meets the `immutable` keyword."""

from collections.abc import Iterator

from changelint.changes.tree import Change
from changelint.model.resources import as_tuple
from changelint.model.values import Json, Unknown
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site

_DEFAULTS = {"effect": "rejected", "reason": "", "depends": ""}


def immutable_sites(pair: Pair) -> Iterator[Site]:
    """A site for each immutable value that changed.

    Its `schema.immutable` is the option that applies, and its `doubt` is empty if it is certain.
    """
    if pair.kind != "modified" or not pair.change:
        return
    for change in pair.change.marked("immutable"):
        site = Site(pair, change.path, change)
        option, doubt = _applying(site, change)
        if option is None:
            continue
        site.leaf = change.first_leaf(lambda inner: _is_mutable(pair, inner))
        if site.leaf and not _is_mutable(pair, change):
            site["schema"] = change.shape.keywords | {"immutable": option}
            site.doubt = site.leaf.doubt or doubt or option["depends"]
            yield site


def options(keyword: Json) -> list[dict[str, Json]]:
    """The keyword in its longest form."""
    return [_DEFAULTS | ({} if one is True else one) for one in as_tuple(keyword) if one]


def _applying(site: Site, change: Change) -> tuple[dict[str, Json] | None, str]:
    is_created_or_deleted = change.parent is not None and (
        change.parent.kind != "modified" or (change.is_entry and change.kind != "modified")
    )
    for option in options(change.shape.keywords["immutable"]):
        if is_created_or_deleted and not option.get("always"):
            continue
        if option.get("once") and change.old is None:
            continue
        holds = site.evaluate(option["when"]) if "when" in option else True
        if holds:
            doubt = holds.reason or "an unknown value" if type(holds) is Unknown else ""
            return option, doubt
    return None, ""


def _is_mutable(pair: Pair, change: Change) -> bool:
    mutable = change.shape.keywords.get("mutable")
    return bool(
        Site(pair, change.path, change).evaluate(mutable) if type(mutable) is str else mutable
    )
