"""The two ways to name an ignored field: a JSON Pointer, and the plain paths of jq."""

import json
import re
from typing import NamedTuple, TypeAlias

from changelint.model.paths import Path, PathSyntaxError, Step, Wildcard, parse_pointer
from changelint.model.values import Json, same, value_at


class Condition(NamedTuple):
    """jq's `select(.name == "x")`, which stays where it is."""

    path: Path
    value: Json
    is_equal: bool


Selector: TypeAlias = tuple[Step | Wildcard | Condition, ...]

_STRING = r'"(?:[^"\\]|\\["\\/])*"'
_JQ_STEP = re.compile(
    rf"""\s*(?: \.(?P<name>[A-Za-z_]\w*) | \.(?P<quoted>{_STRING})
    | \.?\[\s*(?P<bracketed>{_STRING}|0|[1-9][0-9]{{0,8}}|)\s*\]
    | select\(\s*(?P<tested>(?:\.\w+)+)\s*(?P<test>[=!]=)\s*(?P<value>{_STRING}|true|false|null
        |0|[1-9][0-9]{{0,14}})\s*\)
    | \.?\s*\| )\??\s*""",
    re.VERBOSE,
)


def parse_jq(text: str) -> Selector | None:
    """None for an expression that is more than a path. `[]` becomes the wildcard for any child."""
    steps: list[Step | Wildcard | Condition] = []
    position = 0
    while position < len(text):
        if not (step := _JQ_STEP.match(text, position)):
            return None
        if step["tested"]:
            tested = tuple(step["tested"].split(".")[1:])
            steps.append(Condition(tested, _literal(step["value"]), step["test"] == "=="))
        elif step["bracketed"] == "":
            steps.append(Wildcard.ITEM)
        elif written := step["quoted"] or step["bracketed"]:
            steps.append(_literal(written))
        elif step["name"]:
            steps.append(step["name"])
        position = step.end()
    return tuple(steps) or None


def _literal(text: str) -> Json:
    return json.loads(text, strict=False)


def pointer_selector(text: str) -> Selector | None:
    try:
        return parse_pointer(text) or None
    except PathSyntaxError:
        return None


def selects(selector: Selector, value: Json, path: Path) -> bool:
    """Whether the selector names `path` in `value`, or something above it."""
    remaining = list(reversed(path))
    for expected in selector:
        if isinstance(expected, Condition):
            if same(value_at(value, expected.path), expected.value) != expected.is_equal:
                return False
            continue
        if not remaining:
            return False
        step = remaining.pop()
        if expected is not Wildcard.ITEM and str(expected) != str(step):
            return False
        value = value_at(value, (step,))
    return True


def format_pointer(path: Path) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def format_jq(selector: Selector) -> str:
    text = "".join(map(_jq_step, selector)).removesuffix(" | ").replace("| [", "| .[")
    return f".{text}" if text.startswith("[") else text


def _jq_step(step: Step | Wildcard | Condition) -> str:
    if isinstance(step, Condition):
        test = "==" if step.is_equal else "!="
        return f" | select({format_jq(step.path)} {test} {json.dumps(step.value)}) | "
    if isinstance(step, Wildcard):
        return "[]?"
    is_plain = type(step) is str and re.fullmatch(r"[A-Za-z_]\w*", step, re.ASCII)
    return f".{step}" if is_plain else f"[{json.dumps(step, ensure_ascii=False)}]"
