"""Keywords laid over a schema by path. The schema itself is never changed."""

from collections.abc import Iterable
from typing import NamedTuple

from changelint.model.paths import Path, Pattern, Step, Wildcard, parse_pattern
from changelint.model.problems import CannotCheck
from changelint.model.resources import Locator, Match
from changelint.model.values import Json
from changelint.schemas.structure import BRANCHES, DEFINITIONS, Place, admits, referent

_BRANCHES = frozenset(BRANCHES)
_OBJECT_STRUCTURE = ("properties", "patternProperties", "additionalProperties")


class Overlay(NamedTuple):
    match: Match
    content: Json
    # For a user's overlay, where a path that matches nothing is an error.
    locator: Locator | None = None


class Overlaid(NamedTuple):
    document: Json
    # Entries of the overlays that matched nothing, by their path in the overlay.
    misses: list[tuple[Overlay, Path]]


def lay_over(document: Json, overlays: Iterable[Overlay]) -> Overlaid:
    overlays = list(overlays)
    document = document if type(document) is dict or not overlays else {}
    misses: list[tuple[Overlay, Path]] = []
    # Definitions come first, because a field's path copies those that it passes through.
    for holder in filter(document.__contains__, DEFINITIONS) if overlays else ():
        definitions = dict(document[holder])
        document = {**document, holder: definitions}
        for overlay, name, text, keywords in _definition_entries(overlays, definitions):
            if (laid := _lay(definitions[name], parse_pattern(text), keywords, document)) is None:
                misses.append((overlay, ("definitions", name, text)))
            else:
                definitions[name] = laid
    for overlay in overlays:
        for text, keywords in overlay.content.get("fields", {}).items():
            laid = _lay(document, parse_pattern(text), keywords, document)
            if laid is None:
                misses.append((overlay, ("fields", text)))
            else:
                document = laid
    return Overlaid(document, misses)


def _definition_entries(
    overlays: Iterable[Overlay], definitions: Json
) -> list[tuple[Overlay, str, str, Json]]:
    entries = [
        (overlay, name, text, keywords)
        for overlay in overlays
        for name, fields in overlay.content.get("definitions", {}).items()
        if name in definitions
        for text, keywords in fields.items()
    ]
    # For the same reason, a longer path waits for the shorter ones.
    return sorted(entries, key=lambda entry: len(parse_pattern(entry[2])))


def refuse_misses(misses: Iterable[tuple[Overlay, Path]], type_name: str) -> None:
    for overlay, path in misses:
        if overlay.locator:
            raise CannotCheck(
                f"the overlay's path {path[-1]} matches no field of {type_name}. "
                f"`changelint schema show {type_name}` lists the fields.",
                overlay.locator.locate(path, key=True).location,
            )


def _lay(node: Json, pattern: Pattern, keywords: Json, document: Json) -> Json:
    """A copy of `node` with the keywords at `pattern`, or None if nothing is there."""
    if node is False:
        return None
    node = {} if node is True else node
    if pattern or None in keywords.values() or "type" in keywords:
        node = _inlined(node, document)
    if not pattern:
        kept = {key: value for key, value in node.items() if key not in keywords}
        return kept | {key: value for key, value in keywords.items() if value is not None}
    # Most steps lead to a declared property, and nowhere else.
    declared = node.get("properties", ())
    if pattern[0] in declared and _BRANCHES.isdisjoint(node):
        laid = _lay(declared[pattern[0]], pattern[1:], keywords, document)
        return None if laid is None else node | {"properties": declared | {pattern[0]: laid}}

    def descend(sub: Json, rest: Pattern = pattern[1:]) -> Json:
        return _lay(sub, rest, keywords, document)

    step = pattern[0]
    is_item = step is Wildcard.ITEM or type(step) is int
    places = _item_places(node) if is_item else _property_places(node, step)
    changes: dict[str, Json] = {}
    for place, sub in places:
        if (laid := descend(sub)) is not None:
            held: Json = changes.get(place[0], node.get(place[0], {}))
            changes[place[0]] = {**held, place[-1]: laid} if len(place) > 1 else laid
    if changes and not is_item and _is_free(node):
        changes.setdefault("additionalProperties", True)
    for keyword in filter(node.__contains__, BRANCHES):
        branches = node[keyword] if type(node[keyword]) is list else [node[keyword]]
        laid = [descend(branch, pattern) for branch in branches]
        if any(branch is not None for branch in laid):
            laid = [old if new is None else new for old, new in zip(branches, laid, strict=True)]
            changes[keyword] = laid if type(node[keyword]) is list else laid[0]
    return node | changes if changes else None


def _inlined(node: dict[str, Json], document: Json) -> dict[str, Json]:
    followed = set()
    while "$ref" in node and node["$ref"] not in followed:
        followed.add(node["$ref"])
        target = referent(document, node["$ref"])
        own = {key: value for key, value in node.items() if key != "$ref"}
        if type(target) is dict and own.keys().isdisjoint((*_OBJECT_STRUCTURE, *BRANCHES, "items")):
            node = target | own
        else:
            node = own | {"allOf": [*own.get("allOf", ()), target]}
    return node


def _is_free(node: dict[str, Json]) -> bool:
    return node.keys().isdisjoint((*_OBJECT_STRUCTURE, *BRANCHES))


def _item_places(node: dict[str, Json]) -> list[tuple[Place, Json]]:
    is_listed = type(node.get("items")) is dict or (_is_free(node) and admits(node, "array"))
    return [(("items",), node.get("items", True))] if is_listed else []


def _property_places(node: dict[str, Json], step: Step | Wildcard) -> list[tuple[Place, Json]]:
    declared = node.get("properties", {})
    others = node.get("additionalProperties", _is_free(node) and admits(node, "object"))
    if isinstance(step, Wildcard):
        named = ("properties", "patternProperties")
        return [
            *(((key, name), sub) for key in named for name, sub in node.get(key, {}).items()),
            (("additionalProperties",), others),
        ]
    return [(("properties", step), declared.get(step, others))]
