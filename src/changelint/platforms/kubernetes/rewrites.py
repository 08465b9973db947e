"""The written values that an API server stores in another form, or drops."""

from collections.abc import Iterator

from changelint.expressions.runtime import EvaluationError
from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, entries, same, value_at
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit, Site
from changelint.schemas.shapes import Shape


def rewrites(pair: Pair) -> Iterator[Hit]:
    """Each with `stored`, its form on the server: null if it is dropped or the server picks it."""
    shape = pair.schema.root
    for key, value in pair.resource.value.items():
        if key == "status" and shape.keywords.get("x-kubernetes-status-subresource"):
            # A Go struct that holds nothing is printed all the same.
            if not (shape.child(key).keywords.get("x-kubernetes-struct") and _is_hollow(value)):
                yield Hit((key,), {"stored": None})
        else:
            yield from _rewrites(pair, value, shape.child(key), (key,))


def _is_hollow(value: Json) -> bool:
    return type(value) is dict and all(map(_is_hollow, value.values()))


def _rewrites(pair: Pair, value: Json, shape: Shape, path: Path) -> Iterator[Hit]:
    if not shape.nodes or type(value) is Unknown:
        return
    shape = shape.of(value)
    if value is None and shape.keywords.get("nullable"):
        return
    if value is None or (not value and shape.keywords.get("omitEmpty")):
        default = value_at(pair.normal, path)
        if value is None or not same(default, value):
            yield Hit(path, {"stored": None if type(default) is dict else default})
    elif not same(stored := _stored_form(pair, value, shape, path), value):
        yield Hit(path, {"stored": stored})
    else:
        for step, child in entries(value):
            yield from _rewrites(pair, child, shape.child(step), (*path, step))


def _stored_form(pair: Pair, value: Json, shape: Shape, path: Path) -> Json:
    if "storedAs" not in shape.keywords:
        return value
    try:
        stored = Site(pair, path).evaluate(shape.keywords["storedAs"])
    except EvaluationError:
        # It fails on a malformed value, which validation reports.
        return value
    return value if type(stored) is Unknown else stored
