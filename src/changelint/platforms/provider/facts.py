"""What the rules need and CEL cannot work out: where a path leads, and what holds a field."""

import re
from collections.abc import Iterator
from itertools import pairwise

from changelint.model.paths import Path
from changelint.model.values import Json, Unknown, value_at
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit, Site
from changelint.platforms.provider.model import MemberLocator, Node, fields_of, walk

_LISTS = ("ConflictsWith", "ExactlyOneOf", "AtLeastOneOf", "RequiredWith")
_NAMED_PARTS = ("Fields", "Members", "Overrides", "Inputs", "Outputs", "Properties", "fields")
_TRAITS = ("Type", "Nesting", "Computed", "WriteOnly", "ConfigMode", "CustomType", "CustomElement")
_INDEX = re.compile(r"[+-]?[0-9]+")


def field_name(site: Site) -> Json:
    names = [name for holder, name in pairwise(site.path) if holder in _NAMED_PARTS]
    return names[-1] if names else site.pair.resource.name


def enclosing(site: Site) -> Json:
    """The traits of each field and type above the one that the site is a setting of."""
    nodes, value = [], site["object"]
    for step in site.path[:-1]:
        if type(value) is dict and "Type" in value and "Optional" in value:
            nodes.append({trait: value.get(trait, False) for trait in _TRAITS})
        value = value[step]
    return nodes


def below_config_mode(pair: Pair) -> Iterator[Hit]:
    """The `Nesting` of each block below a field that sets a `ConfigMode`, with that mode."""
    for start, holder in _fields_with(pair, "ConfigMode"):
        for path, field, _ in walk(holder, start):
            if "Nesting" in field:
                yield Hit((*path, "Nesting"), holder["ConfigMode"])


def _container_path(path: Path) -> Path:
    """That of the block or member which holds the site's field."""
    starts = (at for at, step in enumerate(path[:-1]) if step in ("Fields", "Members"))
    return path[: max(starts, default=0)]


def container(site: Site) -> Json:
    return value_at(site["object"], _container_path(site.path))


def old_container(site: Site) -> Json:
    return value_at(site["oldObject"], _container_path(site.path))


def above_write_only(pair: Pair) -> Iterator[Hit]:
    """The `Type` and `Computed` of each field that holds a write-only one, at any depth."""
    for path, field in pair.holders.get("WriteOnly", ()):
        holder = _container_path(path)
        while holder:
            for setting in ("Type", "Computed"):
                site, cause = (*holder, setting), (*path, "WriteOnly")
                (span, _), *related = pair.resource.locator.blame([site, cause])
                yield Hit(site, field["WriteOnly"], span=span, related=related)
            holder = _container_path(holder)


def references(pair: Pair) -> Iterator[Hit]:
    """Each entry of a ConflictsWith and its like, followed as the SDK follows it."""
    root, locator = pair.resource.value, pair.resource.locator
    assert isinstance(locator, MemberLocator)
    for setting in _LISTS:
        for path, field in _fields_with(pair, setting):
            texts = field[setting]
            for index, text in enumerate(texts if type(texts) is list else [texts]):
                problem, step, found = _follow(root, text)
                target = value_at(root, found) if found and not problem else None
                is_self = bool(target) and locator.is_same_node(path, found)
                data = {
                    "setting": setting,
                    "text": text,
                    "problem": problem,
                    "step": step,
                    "self": is_self and not _is_rebuilt(root, path),
                    "target": target if type(target) is dict else {},
                }
                yield Hit((*path, setting, index), data)


def _fields_with(pair: Pair, setting: str) -> Iterator[tuple[Path, Node]]:
    """Not those below a plain element, which the SDK does not validate."""
    for path, field in pair.holders.get(setting, ()):
        if len(path) % 2 == 0 and set(path[::2]) == {"Fields"}:
            yield path, field


def _is_rebuilt(root: Node, path: Path) -> bool:
    return any("Rebuilt" in value_at(root, path[:depth]) for depth in range(2, len(path), 2))


def _follow(root: Node, text: Json) -> tuple[Json, str, Path]:
    """What is wrong with a dotted path, at which step, and how far it led."""
    if type(text) is not str:
        return text or "empty", "", ()
    steps = text.split(".")
    block = root
    inside: Path = ()
    found: Path = ()
    for number, step in enumerate(steps, 1):
        if _INDEX.fullmatch(step):
            if int(step[:19]):
                return "index", step, found
            continue
        target = fields_of(block).get(step)
        if type(target) is not dict:
            return target or block.get("MoreFields", "missing"), step, found
        found = (*inside, "Fields" if "Fields" in block else "Members", step)
        is_last = number == len(steps)
        if type(target.get("Elem")) is Unknown and not is_last:
            return target["Elem"], step, found
        if "Nesting" in target and not is_last:
            bound = target.get("MaxItems")
            if target["Type"] == "set" or bound != 1:
                return bound if type(bound) is Unknown else "unbounded", step, found
            block, inside = target, found
    return ("" if found else "empty"), "", found
