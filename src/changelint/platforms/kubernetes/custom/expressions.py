"""A CRD's CEL in our runtime, which differs a little from the server's."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from changelint.expressions.inputs import STRING
from changelint.expressions.runtime import CompileError, EvaluationError, Program, Runtime
from changelint.model.values import Json, Unknown
from changelint.platforms.kubernetes.cel.library import PRESENT, functions
from changelint.platforms.kubernetes.custom.operands import Operand, built, escaped

VARIABLES = ("self", "oldSelf")
UNSUPPORTED = Unknown("unsupported")

_RUNTIME = Runtime(VARIABLES, functions)
# The words need no escape since 1.31, so both spellings must find the field.
_TOKEN = rf"""(?xs) {STRING} | //[^\n]*
    | (?<=[.?])__(?P<reserved>as|break|const|continue|else|for|function|if|import|let|loop|package
        |namespace|return|var|void|while)__\b
    | (?P<opening>(?:\.validate|format\.named|(?<!\.)duration)?\() | \) | (?P<word>\w+)"""
# The errors that the server meets too. Any other may be a limit of our runtime.
_SHARED_ERROR = (
    "Key not found|Index error|by zero|overflow|cannot convert|conversion (failed|error)"
    "|dereference|substring|charAt|int64 range|maximum allowed duration"
    r"|^the \w+ is not |overloads found.*\((string, int64|int64, string|int64)\)"
)


class Failure(NamedTuple):
    """An evaluation error that makes the server refuse the object."""

    reason: str


@cache
def words_in(text: str) -> frozenset[str]:
    """The names that an expression uses, outside its strings."""
    tokens = re.finditer(_TOKEN, text)
    return frozenset(token["reserved"] or token["word"] or "" for token in tokens)


def is_named(field: str, text: str) -> bool:
    return escaped(field) in words_in(text) or f"'{field}'" in text or f'"{field}"' in text


@cache
def _for_our_runtime(text: str) -> str:
    """With plain field names, durations in µs, and real optionals where our functions give maps."""
    closings: list[str] = []

    def rewritten(token: re.Match[str]) -> str:
        if token["opening"] == "duration(":
            closings.append(").replace('µ', 'u').replace('μ', 'u'))")
            return "duration(string("
        if token["opening"]:
            closings.append(")" if token[0] == "(" else f").?{PRESENT}")
        return closings.pop() if token[0] == ")" and closings else token["reserved"] or token[0]

    return re.sub(_TOKEN, rewritten, text)


def evaluate(text: str, new: Operand, old: Operand, is_optional: bool) -> Json:
    """The value, a `Failure`, or `UNSUPPORTED`."""
    text = _for_our_runtime(text)
    if is_optional:
        wrapped = "optional.none()" if old.value is None else "optional.of(oldSelf)"
        text = f"cel.bind(oldSelf, {wrapped}, {text}\n)"
    for name, given in (("self", new), ("oldSelf", old)):
        if given.times:
            text = f"cel.bind({name}, {built(name, given.value, given.times)}, {text}\n)"
    try:
        return _program(text).run({"self": new.value, "oldSelf": old.value})
    except CompileError:
        return UNSUPPORTED
    except EvaluationError as error:
        return Failure(str(error)) if re.search(_SHARED_ERROR, str(error)) else UNSUPPORTED


@lru_cache(maxsize=1024)
def _program(text: str) -> Program:
    return _RUNTIME.compile(text, checked=False)
