"""Whether an ignore path names a field of its target's schema, and which one was meant if not."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from changelint.model.paths import PathSyntaxError, Wildcard, parse_pattern, parse_pointer
from changelint.model.resources import as_tuple
from changelint.model.wording import closest
from changelint.platforms.kubernetes.argo.selectors import (
    Condition,
    Selector,
    format_jq,
    format_pointer,
)
from changelint.schemas.shapes import Shape

_BRACKETS = re.compile(r"""\.?\[\s*(?:"([^"]*)"|'([^']*)'|([^\]]*))\s*\]""")
_FILTER = re.compile(r"""\??\(?@?\.?(\w+)\s*==?\s*["']?([^"')]*)["']?\)?""")
# What no label or annotation has in its key, and so is a mistaken escape or a wildcard.
_NOT_IN_KEY = re.compile(r"[^\w./-]")
_JQ_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
# JSONPath's forms, a path without its first dot, and a key that needs quotes.
_NOT_JQ = re.compile(r"\[\*\]|\['|^\$\.|^(?:metadata|spec|status|data)\b|^[^\s(|,]*\w[-/][A-Za-z]")
_SKIPPED_LEVELS = 3
_LONGEST = 40


class Fault(NamedTuple):
    reason: str
    # What was meant, if there is a likely answer.
    meant: Selector | None = None


def pointer_fault(text: str, root: Shape) -> Fault | None:
    if not text.startswith("/"):
        return Fault(
            "a JSON Pointer starts with / and has / between its steps", _dotted(text, root)
        )
    if _BRACKETS.search(text):
        return Fault("a JSON Pointer has no brackets", _repaired(_unbracketed(text), root))
    steps = parse_pointer(text)
    fault = _fault(steps, root, is_pointer=True)
    return fault and fault._replace(meant=_repaired(steps, root))


def jq_fault(selector: Selector, root: Shape) -> Fault | None:
    fault = _fault(selector, root, is_pointer=False)
    return fault and fault._replace(meant=_repaired(selector, root, "."))


def jq_syntax_fault(text: str, root: Shape) -> Fault | None:
    """For an expression that is no plain path of jq. None if it may be more than a path."""
    if not _NOT_JQ.search(_JQ_STRING.sub('""', text)):
        return None
    is_path = not re.search(r"[\s(|,]", text)
    return Fault("jq does not read it as a path", _dotted(text, root) if is_path else None)


def spelled(selector: Selector, *, as_pointer: bool) -> tuple[str, bool]:
    """The text, and whether it is a pointer, which it cannot be if it names several fields."""
    steps = tuple(step for step in selector if isinstance(step, str | int))
    if as_pointer and steps == selector:
        return format_pointer(steps), True
    return format_jq(selector), False


def _dotted(text: str, root: Shape) -> Selector | None:
    with suppress(PathSyntaxError):
        if "/" not in text.partition(".")[0]:
            plain = re.sub(r"\[\*?\]\??", "[*]", text.lstrip("$.").replace("'", '"'))
            return _repaired(parse_pattern(plain), root, ".")
    return _repaired(_unbracketed(f"/{text}"), root)


def _unbracketed(text: str) -> Selector:
    def as_step(found: re.Match[str]) -> str:
        inside = found[1] or found[2] or found[3] or "*"
        return format_pointer((inside,)) + "/"

    flat = _BRACKETS.sub(as_step, text).replace("/.", "/")
    return tuple(step for step in parse_pointer(flat) if step)


def _is_a(shape: Shape, name: str) -> bool:
    return name in as_tuple(shape.keywords.get("type"))


def _is_scalar(shape: Shape) -> bool:
    return "type" in shape.keywords and not (_is_a(shape, "object") or _is_a(shape, "array"))


def _is_closed(shape: Shape) -> bool:
    return any(node.get("additionalProperties") is False for node in shape.nodes)


def _child(shape: Shape, step: object) -> Shape:
    if isinstance(step, Condition):
        return shape
    return shape.child(0 if _is_a(shape, "array") else str(step))


def _shape_at(steps: Selector, shape: Shape) -> Shape:
    for step in steps:
        shape = _child(shape, step)
    return shape


def _fault(steps: Selector, shape: Shape, *, is_pointer: bool) -> Fault | None:
    parent = shape
    for depth, step in enumerate(steps):
        if isinstance(step, Condition):
            continue
        where = spelled(steps[:depth], as_pointer=is_pointer)[0] if depth else "the resource"
        if _is_scalar(shape):
            if is_pointer and not parent.properties and not _is_a(parent, "array"):
                return Fault("a / inside a key is written ~1")
            return Fault(f"{where} is a single value, with nothing inside")
        if step == "*" and is_pointer:
            return Fault("a JSON Pointer has no wildcards")
        if _is_metadata_key(steps, depth) and _NOT_IN_KEY.search(str(step)):
            return Fault(f"no key in {where} can be {step}")
        if _is_a(shape, "array") and not _is_index(step, is_pointer):
            return Fault(f"{where} is a list, and {step} is no index")
        if _is_closed(shape) and step is not Wildcard.ITEM and step not in shape.properties:
            return Fault(f"{where} has no field {step}" if step != "" else "it has an empty step")
        parent, shape = shape, _child(shape, step)
    return None


def _is_metadata_key(steps: Selector, depth: int) -> bool:
    above = steps[:depth][-2:]
    return type(steps[depth]) is str and above in (
        ("metadata", "labels"),
        ("metadata", "annotations"),
    )


def _is_index(step: object, is_pointer: bool) -> bool:
    return bool(re.fullmatch("-?[0-9]+", str(step))) if is_pointer else type(step) is not str


def _repaired(steps: Selector, root: Shape, joint: str = "/") -> Selector | None:
    """The path with the fewest levels put back in that the schema has.

    `joint` stood between the steps, and may have been meant as part of a key.
    """
    steps = tuple(step for step in steps if step != "")
    attempts = (_repairs(steps, root, skips, joint) for skips in range(_SKIPPED_LEVELS + 1))
    found = (list(islice(attempt, 1)) for attempt in attempts if len(steps) <= _LONGEST)
    repaired = next((repairs[0] for repairs in found if repairs), None)
    return _with_plain_key(repaired) if repaired else None


def _with_plain_key(steps: Selector) -> Selector | None:
    """Without the quotes and escapes of other languages in the key of a label or annotation."""
    if not _is_metadata_key(steps, len(steps) - 1):
        return steps
    key = re.sub("(?i)%2F|~1?", "/", re.sub(r"""["'\\]""", "", str(steps[-1])))
    return None if _NOT_IN_KEY.search(key) else (*steps[:-1], key)


def _repairs(steps: Selector, shape: Shape, skips: int, joint: str) -> Iterator[Selector]:
    if not steps or not shape.nodes:
        yield tuple(Wildcard.ITEM if step in ("*", Wildcard.KEY) else step for step in steps)
        return
    for taken, rest, cost in _readings(steps, shape, joint):
        if cost <= skips:
            for repaired in _repairs(rest, _shape_at(taken, shape), skips - cost, joint):
                yield (*taken, *repaired)


def _readings(
    steps: Selector, shape: Shape, joint: str
) -> Iterator[tuple[Selector, Selector, int]]:
    """Ways to go on from here: the steps to take, those left, and how many levels were missing."""
    step, rest = steps[0], steps[1:]
    if isinstance(step, Condition):
        yield (step,), rest, 0
    elif _is_a(shape, "array"):
        yield from _item_readings(steps, shape)
    elif _is_scalar(shape):
        return
    elif step == "*" or isinstance(step, Wildcard):
        # Everything in a mapping is ignored by naming the mapping.
        yield ((Wildcard.ITEM,), rest, 0) if rest else ((), (), 0)
    elif step in shape.properties or not _is_closed(shape):
        is_whole_key = step not in shape.properties and _is_scalar(shape.child(str(step)))
        yield ((joint.join(map(str, steps)),), (), 0) if is_whole_key else ((step,), rest, 0)
    else:
        first, dot, others = str(step).partition(".")
        if dot and first in shape.properties:
            yield (first,), (others, *rest), 0
        if similar := closest(str(step), shape.properties):
            yield (similar,), rest, 1
        for name in shape.properties:
            if name != "status" and (
                _is_closed(shape.child(name)) or _is_a(shape.child(name), "array")
            ):
                yield (name,), steps, 1


def _item_readings(steps: Selector, shape: Shape) -> Iterator[tuple[Selector, Selector, int]]:
    step, rest = steps[0], steps[1:]
    if re.fullmatch("[0-9]{1,9}", str(step)):
        yield (int(str(step)),), rest, 0
    elif step in ("*", "-") or isinstance(step, Wildcard):
        yield (Wildcard.ITEM,), rest, 0
    elif step in shape.child(0).properties:
        yield (Wildcard.ITEM,), steps, 0
    elif test := _FILTER.fullmatch(str(step)):
        yield (Wildcard.ITEM, Condition((test[1],), test[2], True)), rest, 0
    elif list(shape.keywords.get("identity", ())) == ["name"]:
        yield (Wildcard.ITEM, Condition(("name",), step, True)), rest, 1
