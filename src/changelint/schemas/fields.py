"""Whether a path can lead anywhere in the values that a schema allows."""

from collections.abc import Iterator

from changelint.model.paths import Pattern, Step, Wildcard, format_path
from changelint.model.values import Json
from changelint.model.wording import closest
from changelint.schemas.shapes import Shape
from changelint.schemas.structure import admits, subschemas

_ALTERNATIVES = ("anyOf", "oneOf", "then", "else")
_MEMBERS = ("properties", "patternProperties", "additionalProperties")


def dead_end(root: Shape, pattern: Pattern) -> str | None:
    """None if `pattern` may match; else advice that ends a sentence, which may be empty."""
    shape = root
    for place, step in enumerate(pattern):
        if step is Wildcard.DEEP:
            break
        every = _with_alternatives(shape)
        child = _child(every, step)
        if not child.nodes and _refuses(shape, step):
            return _advice(every, pattern, place)
        shape = child
    return None


def _with_alternatives(shape: Shape) -> Shape:
    while (wider := shape.schema.shape((*shape.nodes, *_held(shape, _ALTERNATIVES)))) is not shape:
        if len(wider.nodes) == len(shape.nodes):
            break
        shape = wider
    return shape


def _held(shape: Shape, keywords: tuple[str, ...]) -> Iterator[Json]:
    for node in shape.nodes:
        if not node.keys().isdisjoint(keywords):
            yield from (sub for place, sub in subschemas(node) if place[0] in keywords)


def _child(shape: Shape, step: Step | Wildcard) -> Shape:
    if step is Wildcard.KEY:
        # Its members are alternatives, so the path goes on if it does in any of them.
        members = list(_held(shape, _MEMBERS))
        return shape.schema.shape(members if len(members) == 1 else ())
    return shape.child(0 if isinstance(step, Wildcard) else step)


def _refuses(shape: Shape, step: Step | Wildcard, seen: tuple[Shape, ...] = ()) -> bool:
    container = "array" if step is Wildcard.ITEM or type(step) is int else "object"
    if shape in seen or step in shape.properties:
        return False
    for node in shape.nodes:
        is_closed = False in (node.get("additionalProperties"), node.get("unevaluatedProperties"))
        if not admits(node, container) or (is_closed and type(step) is str):
            return True
        for branches in filter(None, (node.get("anyOf"), node.get("oneOf"))):
            if all(_refuses(shape.schema.shape([b]), step, (*seen, shape)) for b in branches):
                return True
    return False


def _advice(shape: Shape, pattern: Pattern, place: int) -> str:
    above, step, below = pattern[:place], pattern[place], pattern[place + 1 :]
    meant: Pattern = ()
    if type(step) is str and shape.child(0).nodes:
        meant = (*above, Wildcard.ITEM, step, *below)
    elif type(step) is str and (near := closest(step, shape.properties)):
        meant = (*above, near, *below)
    elif step is Wildcard.KEY and shape.child(0).nodes:
        meant = (*above, Wildcard.ITEM, *below)
    if meant:
        return f"; did you mean {format_path(meant)}?"
    if shape.properties:
        names = [*list(shape.properties)[:12], *["..."] * (len(shape.properties) > 12)]
        return f"; {format_path(above) or 'it'} has {', '.join(names)}"
    return ""
