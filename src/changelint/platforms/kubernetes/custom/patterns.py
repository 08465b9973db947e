"""A CRD's patterns are Go's, and JSON Schema reads some of them otherwise."""

import json
import re
from functools import lru_cache

from changelint.model.values import Json
from changelint.schemas.shapes import matches_pattern

_TOKEN = r"(?s)\\.|\.|(\[\^?)(\]?(?:\[:\^?\w+:\]|\\.|[^\]])*+)(\]?)"
_IN_CLASS = r"(?s)(\[:\^?\w+:\]|\\[sSwd])(-?)|^\]|\\."
_DOT_FLAG = r"\(\?[imU]*s"
_SPACE = r"\t\n\f\r "
_OUTSIDE = {".": r"[^\n]", r"\s": f"[{_SPACE}]", r"\S": f"[^{_SPACE}]", r"\<": "<", r"\>": ">"}
_INSIDE = {
    "]": r"\]",
    r"\d": r"\d",
    r"\w": r"\w",
    r"\s": _SPACE,
    r"\S": "\\x00-\\x08\\x0b\\x0e-\\x1f!-\U0010ffff",
    "[:alnum:]": "0-9A-Za-z",
    "[:alpha:]": "A-Za-z",
    "[:ascii:]": r"\x00-\x7f",
    "[:blank:]": r"\t ",
    "[:cntrl:]": r"\x00-\x1f\x7f",
    "[:digit:]": "0-9",
    "[:graph:]": "!-~",
    "[:lower:]": "a-z",
    "[:print:]": " -~",
    "[:punct:]": r"!-/:-@\[-`{-~",
    "[:space:]": r"\t-\r ",
    "[:upper:]": "A-Z",
    "[:word:]": "0-9A-Z_a-z",
    "[:xdigit:]": "0-9A-Fa-f",
}


@lru_cache(maxsize=1024)
def pattern_keywords(pattern: str) -> dict[str, Json] | None:
    """The keywords that check it. None if only `pattern_rule` can."""
    if re.search(_DOT_FLAG, pattern):
        return None
    try:
        translated = re.sub(_TOKEN, _translated, pattern)
        matches_pattern(translated, "")
    except (KeyError, ValueError):
        return None
    if translated == pattern:
        return {"pattern": pattern}
    return {"pattern": translated, "expects": f"a match for the pattern {pattern}"}


def pattern_rule(pattern: str) -> Json:
    """CEL has Go's dialect."""
    rule = f"type(self) != string || self.matches({json.dumps(pattern, ensure_ascii=False)})"
    return {"rule": rule, "message": f"must match the pattern {pattern}"}


def _translated(token: re.Match[str]) -> str:
    if not token[1]:
        return _OUTSIDE.get(token[0], token[0])
    return f"{token[1]}{re.sub(_IN_CLASS, _members, token[2])}{token[3]}"


def _members(token: re.Match[str]) -> str:
    if not token[1]:
        return _INSIDE.get(token[0], token[0])
    # After a class, Go reads a plain dash.
    return _INSIDE[token[1]] + token[2].replace("-", r"\-")
