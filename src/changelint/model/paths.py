"""The one path type, and our own syntax for it: `spec.containers[0].env["a.b"]`."""

import json
import re
from enum import Enum
from functools import lru_cache
from typing import TypeAlias


class Wildcard(Enum):
    KEY = "*"
    ITEM = "[*]"
    DEEP = "**"


Step: TypeAlias = str | int
Path: TypeAlias = tuple[Step, ...]
Pattern: TypeAlias = tuple[Step | Wildcard, ...]

_BARE = r'[^\s.\[\]"*]+'
_STEP = re.compile(
    rf'(?:^|(?<=.)\.)(?P<word>\*\*?|{_BARE})|\[(?P<bracketed>\*|\d+|"(?:[^"\\]|\\.)*")\]'
)
_WILDCARDS = {wildcard.value: wildcard for wildcard in Wildcard}


class PathSyntaxError(ValueError):
    """The text is no path in the syntax that was asked for."""


@lru_cache(maxsize=4096)
def parse_pattern(text: str) -> Pattern:
    """Read a path that may hold wildcards. `.` alone is the root."""
    steps: list[Step | Wildcard] = []
    position = len(text) if text == "." else 0
    while position < len(text):
        step = _STEP.match(text, position)
        if not step:
            raise PathSyntaxError(
                f"cannot read the path from {text[position:]!r} on; "
                'write steps like a.b[0]["c.d"], with *, [*] or ** as wildcards'
            )
        wildcard = _WILDCARDS.get(step["word"] or step[0])
        steps.append(wildcard or step["word"] or _literal(step["bracketed"]))
        position = step.end()
    return tuple(steps)


def _literal(text: str) -> Step:
    try:
        step: Step = json.loads(text)
    except ValueError:
        raise PathSyntaxError(f"[{text}] is neither an index nor a JSON string") from None
    return step


def parse_pointer(text: str) -> Path:
    """Read a JSON Pointer. Its syntax cannot tell an index from a key, so steps are strings."""
    if text and not text.startswith("/"):
        raise PathSyntaxError("a JSON Pointer starts with /")
    return tuple(step.replace("~1", "/").replace("~0", "~") for step in text.split("/")[1:])


def format_path(path: Pattern) -> str:
    return "".join(map(_format_step, path)).removeprefix(".")


def _format_step(step: Step | Wildcard) -> str:
    if isinstance(step, Wildcard):
        return step.value if step is Wildcard.ITEM else f".{step.value}"
    if isinstance(step, str) and re.fullmatch(_BARE, step):
        return f".{step}"
    return f"[{json.dumps(step, ensure_ascii=False)}]"


def step_matches(expected: Step | Wildcard, step: Step) -> bool:
    if expected is Wildcard.KEY:
        return type(step) is str
    if expected is Wildcard.ITEM:
        return type(step) is int
    return expected == step


def covers(pattern: Pattern, path: Path) -> bool:
    """Whether `path` is one that `pattern` matches, or lies below one."""
    if not pattern:
        return True
    if pattern[0] is Wildcard.DEEP:
        return any(covers(pattern[1:], path[skip:]) for skip in range(len(path) + 1))
    return bool(path) and step_matches(pattern[0], path[0]) and covers(pattern[1:], path[1:])


def overlap(left: Path, right: Path) -> bool:
    """Whether one of the paths is at or below the other."""
    return left[: len(right)] == right[: len(left)]
