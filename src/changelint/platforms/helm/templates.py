"""As much of Go's template syntax as it takes to tell actions from text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# A string or an action that is never closed runs on, so that no text is scanned twice.
_STRING = r""" "(?:[^"\\\n]|\\.)*+"? | `[^`]*+`? | '(?:[^'\\\n]|\\.)*+'? """
STRING = re.compile(_STRING, re.VERBOSE)
ACTION = re.compile(
    rf"""\{{\{{ (?P<trim>-\s)?
         (?P<body> \s*+/\*.*?(?:\*/|\Z)[\s-]*+ | (?: {_STRING} | [^}}] | \}}(?!\}}) )*+ )
         (?:\}}\}}|\Z)""",
    re.VERBOSE | re.DOTALL,
)
_KEYWORD = re.compile(
    r"\s*(?:(if|else|range|with|define|block|end|break|continue)\b|/\*|\$\w*\s*:?=)"
)
_OPENING = ("if", "range", "with", "define", "block")
_DEFINED_NAME = re.compile(r'\s*\w+\s+"([^"]*)"')


class Piece(NamedTuple):
    start: int
    end: int
    is_action: bool
    # False for a comment, an assignment and an action that only steers.
    writes: bool
    # The named template that it is part of, if any.
    helper: str | None


def pieces(text: str) -> Iterator[Piece]:
    helpers: list[str | None] = [None]
    position = 0
    for action in ACTION.finditer(text):
        if position < action.start():
            yield Piece(position, action.start(), False, True, helpers[-1])
        steering = _KEYWORD.match(action["body"])
        keyword = steering and steering[1]
        yield Piece(*action.span(), True, not steering or keyword == "block", helpers[-1])
        if keyword in ("define", "block") and (name := _DEFINED_NAME.match(action["body"])):
            helpers.append(name[1])
        elif keyword in _OPENING:
            helpers.append(helpers[-1])
        elif keyword == "end" and len(helpers) > 1:
            helpers.pop()
        position = action.end()
    if position < len(text):
        yield Piece(position, len(text), False, True, helpers[-1])
