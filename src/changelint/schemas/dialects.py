"""What schemas in the wild say in ways that JSON Schema's validators do not take."""

import re

from changelint.model.resources import as_tuple
from changelint.model.values import Json
from changelint.schemas.shapes import matches_pattern
from changelint.schemas.structure import map_subschemas

_CLASS = r"\\[dDsSwW]"
# A character class, a counted repetition, an escape, or a brace that starts no repetition.
_TOKEN = r"(?s)\[(?:\\.|[^\]\\])+\]|\{\d+(?:,\d*)?\}|\\[pPux]\{[^}]*\}|\\.|\{"
# In a class, a hyphen beside \w and its like is no range.
_MEMBER = rf"(?s){_CLASS}-|-{_CLASS}|\\."
_COMPOSING = ("$ref", "allOf", "anyOf", "oneOf", "const")


def with_strict_patterns(node: Json) -> Json:
    """JavaScript and PCRE take a hyphen or a brace literally where it can mean nothing else."""
    if type(node) is not dict:
        return node
    node = map_subschemas(node, with_strict_patterns)
    if type(pattern := node.get("pattern")) is str:
        node["pattern"] = strict(pattern)
    if type(patterned := node.get("patternProperties")) is dict:
        node["patternProperties"] = {strict(key): sub for key, sub in patterned.items()}
    return node


def is_pattern(pattern: str) -> bool:
    try:
        matches_pattern(pattern, "")
    except ValueError:
        return False
    return True


def strict(pattern: str) -> str:
    def member(found: re.Match[str]) -> str:
        return found[0] if len(found[0]) == 2 else found[0].replace("-", r"\-")

    def token(found: re.Match[str]) -> str:
        text = found[0]
        return re.sub(_MEMBER, member, text) if text[0] == "[" else r"\{" if text == "{" else text

    return pattern if is_pattern(pattern) else re.sub(_TOKEN, token, pattern)


def with_nullable(node: Json) -> Json:
    """OpenAPI 3.0's `nullable: true`, said in JSON Schema."""
    if type(node) is not dict:
        return node
    node = map_subschemas(node, with_nullable)
    if node.get("nullable") is not True:
        return node
    if "type" in node:
        node["type"] = list(dict.fromkeys([*as_tuple(node["type"]), "null"]))
    if None not in node.get("enum", [None]):
        node["enum"] = [*node["enum"], None]
    if composed := {keyword: node.pop(keyword) for keyword in _COMPOSING if keyword in node}:
        node["anyOf"] = [composed, {"type": "null"}]
    return node
