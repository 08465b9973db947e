"""The written values that an API server stores in another form, or drops."""

from collections.abc import Iterator, Sequence

from changelint.expressions.runtime import EvaluationError
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, entries, same, value_at
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit, Site
from changelint.schemas.shapes import Shape


def rewrites(pair: Pair) -> Iterator[Hit]:
    """Each with `stored`, its form on the server: null if it is dropped or the server picks it."""
    for path, _ in pair.schema.root.marked("extended", pair.resource.value):
        if _keyword(pair, path, "extended", False):
            yield Hit(path, {"stored": None, "extended": True})
    sensitive = {path for path, _ in pair.sensitive(pair.resource, pair.resource.value)}
    for path, stored in _in_object(pair):
        # The stored form of a secret is as secret as the written one.
        if path in sensitive:
            yield Hit(path, {"stored": None, "extended": False})
        else:
            yield Hit(path, {"stored": stored, "extended": False}, edits=_edits(pair, path, stored))


def _edits(pair: Pair, path: Path, stored: Json) -> Sequence[Edit]:
    """Only where the deployed object stays the same, whatever a cluster's feature gates."""
    resource = pair.resource
    if stored is not None:
        return resource.locator.replace(path, stored)
    is_inert = (
        not value_at(resource.value, path)
        or path == ("status",)
        or pair.schema.root.at(resource.value, path).keywords.get("ignore")
    )
    return resource.locator.remove(path) if is_inert else ()


def _in_object(pair: Pair) -> Iterator[tuple[Path, Json]]:
    shape = pair.schema.root
    for key, value in pair.resource.value.items():
        if key == "status" and shape.keywords.get("x-kubernetes-status-subresource"):
            # A Go struct that holds nothing is printed all the same.
            if not (shape.child(key).keywords.get("x-kubernetes-struct") and _is_hollow(value)):
                yield (key,), None
        else:
            yield from _in_value(pair, value, shape.child(key), (key,))


def _is_hollow(value: Json) -> bool:
    return type(value) is dict and all(map(_is_hollow, value.values()))


def _in_value(pair: Pair, value: Json, shape: Shape, path: Path) -> Iterator[tuple[Path, Json]]:
    if not shape.nodes or type(value) is Unknown:
        return
    shape = shape.of(value)
    if value is None and shape.keywords.get("nullable"):
        return
    if value is None or (not value and shape.keywords.get("omitEmpty")):
        default = value_at(pair.normal, path)
        # An empty map that the server adds to loses nothing.
        is_filled = type(default) is dict or (
            value == {} and _keyword(pair, path, "serverAdds", ())
        )
        if value is None or not (same(default, value) or is_filled):
            yield path, None if type(default) in (dict, list) else default
    elif "storedAs" in shape.keywords and not same(
        stored := _keyword(pair, path, "storedAs", value), value
    ):
        yield path, stored
    else:
        for step, child in entries(value):
            yield from _in_value(pair, child, shape.child(step), (*path, step))


def _keyword(pair: Pair, path: Path, keyword: str, otherwise: Json) -> Json:
    site = Site(pair, path)
    try:
        result = site.evaluate(site["schema"].get(keyword, "null"))
    except EvaluationError:
        # It fails on a malformed value, which validation reports.
        return otherwise
    return otherwise if type(result) is Unknown else result
