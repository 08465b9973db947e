"""The paths of `ignoreChanges` and `replaceOnChanges`, held to the resource's schema."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from changelint.model.paths import Path, PathSyntaxError, Step, format_path
from changelint.model.resources import as_tuple
from changelint.model.values import Json, Unknown, entries, first_unknown, same, value_at
from changelint.model.wording import closest, counted
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit
from changelint.platforms.pulumi.declarations import declaration_of
from changelint.platforms.pulumi.paths import ANY, parse, spell, written_at
from changelint.schemas.shapes import Shape

_OPTIONS = {option.lower(): option for option in ("ignoreChanges", "replaceOnChanges")}


class Fault(NamedTuple):
    reason: str
    # The path that the author must have meant.
    meant: Path | None = None


def path_faults(pair: Pair) -> Iterator[Hit]:
    declared = declaration_of(pair.resource)
    for option in _OPTIONS.values():
        for place, text in declared.listed(option):
            try:
                fault = fault_of(parse(text), pair)
            except PathSyntaxError as error:
                fault = Fault(str(error), _reparsed(text))
            if fault:
                meant = spell(fault.meant) if fault.meant else ""
                can_edit = meant and not pair.resource.facts["deployed"]
                yield Hit(
                    (),
                    {"option": option, "text": text, "reason": fault.reason, "meant": meant},
                    span=declared.document.locate(place),
                    edits=declared.document.replace(place, meant) if can_edit else (),
                )


def unread_options(pair: Pair) -> Iterator[Hit]:
    """Lists of paths that a program writes where, or as, Pulumi does not look for them."""
    document = declaration_of(pair.resource).document
    for holder in () if pair.resource.facts["deployed"] else ((), ("options",)):
        for key, paths in entries(value_at(document.value, holder)):
            option = _OPTIONS.get(str(key).replace("_", "").replace("-", "").lower())
            is_read = holder and str(key).lower() in _OPTIONS and type(paths) not in (str, dict)
            if option and not is_read:
                span = document.locate((*holder, key), key=True)
                yield Hit((), {"key": key, "option": option}, span=span)


def _reparsed(text: str) -> Path | None:
    try:
        return parse(re.sub(r"\['?([^]'\"\d*][^]'\"]*)'?\]", r'["\1"]', text.strip(".")))
    except PathSyntaxError:
        return None


def fault_of(path: Path, pair: Pair) -> Fault | None:
    value, first = pair.resource.value, str(path[0])
    if pair.has_schema:
        return _fault(path, 0, pair.schema.root) or _past_the_end(path, value)
    if first != _camel(first) and type(value) is dict and first not in value:
        return Fault("Pulumi's properties are in camelCase", (_camel(first), *path[1:]))
    return _past_the_end(path, value)


def _camel(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])_([a-z0-9])", lambda letter: letter[1].upper(), name)


def _past_the_end(path: Path, value: Json) -> Fault | None:
    for depth, step in enumerate(path):
        items = value_at(value, path[:depth])
        if type(step) is int and type(items) is list and not 0 <= step < len(items):
            return Fault(f"{spell(path[:depth])} has only {counted(len(items), 'item')}")
    return None


def _fault(path: Path, depth: int, shape: Shape) -> Fault | None:
    """What is wrong with `path` from `depth` on, where `shape` describes the value so far."""
    shape = shape.widest
    if shape.keywords.get("computed") is True:
        return Fault(f"{spell(path[:depth])} is an output, and only inputs are compared")
    types = {name for node in shape.nodes for name in as_tuple(node.get("type", []))}
    if depth == len(path) or not (types or shape.properties or "enum" in shape.keywords):
        return None
    faults = []
    if "array" in types:
        faults.append(_list_fault(path, depth, shape))
    if "object" in types or shape.properties:
        faults.append(_object_fault(path, depth, shape))
    if not faults:
        return Fault(f"{spell(path[:depth])} has nothing inside", path[:depth])
    return faults[0] if all(faults) else None


def _mended(reason: str, path: Path, depth: int, shape: Shape) -> Fault:
    """A fault that suggests `path`, with whatever else in it needs mending."""
    further = _fault(path, depth, shape)
    return Fault(reason, further.meant if further else path)


def _list_fault(path: Path, depth: int, shape: Shape) -> Fault | None:
    head, step, rest = path[:depth], path[depth], path[depth + 1 :]
    if step == ANY or type(step) is int:
        return _fault(path, depth + 1, shape.child(0))
    is_number = str(step).isdecimal() and len(str(step)) < 10
    mended: Path = (*head, int(step), *rest) if is_number else (*head, ANY, step, *rest)
    reason = f"{spell(head)} is a list, and takes an index in brackets"
    return _mended(reason, mended, depth + 1, shape.child(0))


def _object_fault(path: Path, depth: int, shape: Shape) -> Fault | None:
    head, step, rest = path[:depth], path[depth], path[depth + 1 :]
    holder = spell(head) or "the resource"
    if step in shape.properties:
        return _fault(path, depth + 1, shape.child(step))
    is_map = not shape.properties or any(node.get("additionalProperties") for node in shape.nodes)
    if is_map and type(step) is str:
        return _map_fault(path, depth, shape.child(step))
    if step == ANY and not all(_fault(path, depth + 1, shape.child(n)) for n in shape.properties):
        return None
    if step == ANY or str(step).lstrip("-").isdecimal():
        reason = f"{holder} is one object, not a list, so the path has a step too many"
        return _mended(reason, (*head, *rest), depth, shape)
    name = closest(str(step), shape.properties)
    reason = f"{holder} has no property {step}"
    if name is None:
        return Fault(reason)
    reason += "; Pulumi's properties are in camelCase" if name == _camel(str(step)) else ""
    return _mended(reason, (*head, name, *rest), depth + 1, shape.child(name))


def _map_fault(path: Path, depth: int, values: Shape) -> Fault | None:
    fault, keys = _fault(path, depth + 1, values), path[depth:]
    is_split = fault and fault.meant == path[: depth + 1] and all(map(_is_key, keys))
    if is_split:
        reason = "a key with a dot in it needs brackets and double quotes"
        return Fault(reason, (*path[:depth], ".".join(map(str, keys))))
    return fault


def _is_key(step: Step) -> bool:
    return type(step) is str and step != ANY


def requested_replacements(pair: Pair) -> Iterator[Hit]:
    """The inputs that change under a path of `replaceOnChanges`."""
    if not (pair.new and pair.old and pair.kind):
        return
    declared, old, new = declaration_of(pair.new), pair.old.value, pair.new.value
    for place, pattern in declared.patterns("replaceOnChanges"):
        for path in dict.fromkeys((*written_at(new, pattern), *written_at(old, pattern))):
            if not same(before := value_at(old, path), after := value_at(new, path)):
                unknown = first_unknown([after, before])
                is_open = unknown and not unknown.fresh and Unknown in (type(before), type(after))
                asked = declared.document.locate(place), "replaceOnChanges asks for it here"
                doubt = unknown.reason if unknown and is_open else ""
                yield Hit(path, {"field": format_path(path)}, doubt=doubt, related=[asked])
