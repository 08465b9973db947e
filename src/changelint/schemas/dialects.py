"""What users' schemas say in ways that a validator, or a comparison, would take amiss."""

import re

from changelint.model.resources import as_tuple
from changelint.model.values import Json, value_at
from changelint.schemas.shapes import matches_pattern
from changelint.schemas.structure import map_subschemas, walk

Node = dict[str, Json]

_CLASS = r"\\[dDsSwW]"
# A character class, a counted repetition, an escape, or a brace that starts no repetition.
_TOKEN = r"(?s)\[(?:\\.|[^\]\\])+\]|\{\d+(?:,\d*)?\}|\\[pPux]\{[^}]*\}|\\.|\{"
# In a class, a hyphen beside \w and its like is no range.
_MEMBER = rf"(?s){_CLASS}-|-{_CLASS}|\\."
_COMPOSING = ("$ref", "allOf", "anyOf", "oneOf", "const")


def respelt(schema: Json) -> Json:
    is_needed = any(_respelt(node) != node for _, node in walk(schema))
    return _respelt_throughout(schema) if is_needed else schema


def _respelt_throughout(node: Node) -> Node:
    return _respelt(map_subschemas(node, _respelt_throughout))


def _respelt(written: Node) -> Node:
    node = dict(written)
    if node.get("immutable") == {}:
        node["immutable"] = True
    # Unless it overrides what it refers to, it must not hide the marker of another branch.
    if node.get("immutable") is False and node.keys().isdisjoint(_COMPOSING):
        del node["immutable"]
    if type(required := node.get("required")) is list:
        # What the platform fills in is required of the platform, not of the file.
        asked = [key for key in required if not value_at(node, ("properties", key, "computed"))]
        node["required"] = asked
        if required and not asked:
            del node["required"]
    if type(node.get("pattern")) is str:
        node["pattern"] = strict(node["pattern"])
    if type(patterned := node.get("patternProperties")) is dict:
        node["patternProperties"] = {strict(key): sub for key, sub in patterned.items()}
    return _with_null(node) if node.get("nullable") is True else node


def _with_null(node: Node) -> Node:
    """OpenAPI 3.0's `nullable: true`, said in JSON Schema."""
    if "type" in node:
        node["type"] = list(dict.fromkeys([*as_tuple(node["type"]), "null"]))
    if None not in node.get("enum", [None]):
        node["enum"] = [*node["enum"], None]
    if composed := {keyword: node.pop(keyword) for keyword in _COMPOSING if keyword in node}:
        node["anyOf"] = [composed, {"type": "null"}]
    return node


def is_pattern(pattern: str) -> bool:
    try:
        matches_pattern(pattern, "")
    except ValueError:
        return False
    return True


def strict(pattern: str) -> str:
    """JavaScript and PCRE take a hyphen or a brace literally where it can mean nothing else."""

    def member(found: re.Match[str]) -> str:
        return found[0] if len(found[0]) == 2 else found[0].replace("-", r"\-")

    def token(found: re.Match[str]) -> str:
        text = found[0]
        return re.sub(_MEMBER, member, text) if text[0] == "[" else r"\{" if text == "{" else text

    return pattern if is_pattern(pattern) else re.sub(_TOKEN, token, pattern)
