"""Where a JSON Schema keeps its subschemas. Anything else in it, such as a default, is data."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from urllib.parse import unquote

from changelint.model.paths import Path, Step, parse_pointer
from changelint.model.values import Json

BRANCHES = ("allOf", "anyOf", "oneOf", "then", "else")
DEFINITIONS = ("$defs", "definitions")
_NAMED = frozenset(
    ("properties", "patternProperties", "dependentSchemas", "dependencies", *DEFINITIONS)
)
_UNNAMED = frozenset(
    (
        *BRANCHES,
        *("if", "not", "items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
        *("additionalProperties", "unevaluatedProperties", "propertyNames"),
    )
)
APPLICATORS = _NAMED | _UNNAMED

# A keyword, and the name or index below it if it holds several subschemas.
Place = tuple[str] | tuple[str, Step]


def subschemas(node: dict[str, Json]) -> Iterator[tuple[Place, dict[str, Json]]]:
    for keyword in APPLICATORS.intersection(node):
        held = node[keyword]
        if type(held) is list:
            yield from (((keyword, i), sub) for i, sub in enumerate(held) if type(sub) is dict)
        elif type(held) is dict and keyword in _NAMED:
            yield from (((keyword, key), sub) for key, sub in held.items() if type(sub) is dict)
        elif type(held) is dict:
            yield (keyword,), held


def walk(node: Json, path: Path = ()) -> Iterator[tuple[Path, dict[str, Json]]]:
    """The schema and every subschema written in it."""
    pending = [(path, node)] if type(node) is dict else []
    while pending:
        path, node = pending.pop()
        yield path, node
        pending += [((*path, *steps), sub) for steps, sub in subschemas(node)]


def map_subschemas(node: dict[str, Json], convert: Callable[[Json], Json]) -> dict[str, Json]:
    copy = {
        keyword: held.copy() if keyword in APPLICATORS and type(held) in (dict, list) else held
        for keyword, held in node.items()
    }
    for place, sub in sorted(subschemas(node), key=lambda found: found[0]):
        holder: Json = copy[place[0]] if len(place) > 1 else copy
        holder[place[-1]] = convert(sub)
    return copy


def referent(document: Json, reference: str) -> Json:
    """What a `#/pointer` reference names, or None."""
    node = document
    for step in _steps(reference):
        if type(node) is list and str(step).isdecimal() and int(step) < len(node):
            node = node[int(step)]
        else:
            node = node.get(step) if type(node) is dict else None
    return node


@lru_cache(maxsize=4096)
def _steps(reference: str) -> Path:
    return parse_pointer(unquote(reference[1:]))


def admits(node: Json, type_name: str) -> bool:
    declared = node.get("type", type_name) if type(node) is dict else ()
    return type_name in (declared if type(declared) is list else (declared,))
