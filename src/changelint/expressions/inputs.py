"""What an expression reads.

The runtime converts every variable whole, so each chain such as `object.spec.replicas` is
followed in Python and handed over as a variable of its own. That keeps inputs small, lets
results be remembered by value, and shows which inputs are unknown.
"""

import re
from collections.abc import Callable, Collection
from functools import cache
from typing import Any

from changelint.model.paths import Path, format_path
from changelint.model.values import Json, Unknown, first_unknown, value_at
from changelint.model.wording import show

# Stands for a key that is not there. Unlike a sentinel of our own, `marshal` can write it.
ABSENT = ...

STRING = r"""[bB]?(?:[rR](?:'''.*?'''|\"\"\".*?\"\"\"|'[^']*'|"[^"]*")
    |'''(?:\\.|.)*?'''|\"\"\"(?:\\.|.)*?\"\"\"|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")"""
_STEP = r"""\s*\.(\??)([A-Za-z_]\w*+)(?!\s*\()|\[(\??)(?:"([^"\\]*)"|'([^'\\]*)')\]"""
_TOKEN = re.compile(
    rf"""{STRING} | //[^\n]*
    | \.(?:all|exists|exists_one|map|filter|sortBy|optMap|optFlatMap|bind)\(\s*(?P<bound>\w+)\s*,
    | \.\??\s*\w+ | \d\w*
    | (?P<wrapper>(?:has|known|show)\(\s*)? (?P<variable>[A-Za-z_]\w*+)(?!\s*\()
      (?P<steps>(?:{_STEP})*+) (?(wrapper)\s*\))
    | \w+ | (?P<bracket>[()])""",
    re.VERBOSE | re.DOTALL,
)
_NULL_TEST = re.compile(r"\s*[=!]=\s*null\b")


def _value(found: Json) -> Json:
    return found


def _presence(found: Json) -> Json:
    return found if type(found) is Unknown else found is not ABSENT and found is not None


def _nullness(found: Json) -> Json:
    return found if type(found) is Unknown else _presence(found) or None


def _optional(found: Json) -> Json:
    return found if type(found) is Unknown else {"v": found} if _presence(found) else {}


def _knownness(found: Json) -> bool:
    return first_unknown(found) is None


def _shown(found: Json) -> str:
    return show(None if found is ABSENT else found)


_WRAPPERS = {"has": _presence, "known": _knownness, "show": _shown}


class Input:
    """A path below a variable, and what the expression needs of the value there."""

    __slots__ = ("_reduce", "steps", "variable")

    def __init__(self, variable: str, steps: Path, reduce: Callable[[Json], Json]) -> None:
        self.variable = variable
        self.steps = steps
        self._reduce = reduce

    def read(self, value: Json) -> Json:
        for step in self.steps:
            if type(value) is not dict:
                value = value_at(value, (step,)) or ABSENT
                break
            value = value.get(step, ABSENT)
        return self._reduce(value)

    @property
    def is_presence(self) -> bool:
        return self._reduce is _presence

    def __str__(self) -> str:
        return format_path((self.variable, *self.steps))


# Equal inputs are one object, so that the rules at a site read each once.
_input = cache(Input)


class Scope(dict[Any, Json]):
    """The values of variables by name, and of inputs, each worked out on first use."""

    __slots__ = ()

    def __missing__(self, key: str | Input) -> Json:
        value = self.variable(key) if isinstance(key, str) else key.read(self[key.variable])
        self[key] = value
        return value

    def variable(self, name: str) -> Json:
        return None


def extract(text: str, variables: Collection[str]) -> tuple[str, list[Input]]:
    """The expression with its inputs named `_0`, `_1`..., and those inputs."""
    inputs: dict[Input, str] = {}
    # For each open parenthesis, the name that a macro binds inside it.
    bound: list[str | None] = []

    def rewrite(token: re.Match[str]) -> str:
        if token["bound"] or token["bracket"] == "(":
            bound.append(token["bound"])
        elif token["bracket"]:
            del bound[-1:]
        if token["variable"] not in variables or token["variable"] in bound:
            return token[0]
        steps = re.findall(_STEP, token["steps"])
        if token["wrapper"]:
            reduce = _WRAPPERS[token["wrapper"].partition("(")[0]]
        elif any(step[0] or step[2] for step in steps):
            reduce = _optional
        else:
            reduce = _nullness if _NULL_TEST.match(text, token.end()) else _value
        path = tuple(step[1] or step[3] or step[4] for step in steps)
        name = inputs.setdefault(_input(token["variable"], path, reduce), f"_{len(inputs)}")
        return f"{name}.?v" if reduce is _optional else name

    return _TOKEN.sub(rewrite, text).strip(), list(inputs)
