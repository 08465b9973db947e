"""What goes into an evaluation, and what comes out of it besides a value."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from changelint.platforms.terraform.hcl.syntax import Attribute
from changelint.platforms.terraform.language.values import Value

if TYPE_CHECKING:
    from changelint.platforms.terraform.language.evaluator import Evaluator

# What `count`, `each` and the iterators around an expression stand for.
Names: TypeAlias = Mapping[str, Value]
# A declaration, and the one attribute or output of it that is used, if there is just one.
Read: TypeAlias = tuple[str, str | None]

# Stands for all that two sides cannot compare: a file, the clock, a failure.
ELSEWHERE: Read = ("", None)


class Secret(NamedTuple):
    """In `Names`, a value that came from a sensitive one."""

    value: Value


class Outcome(NamedTuple):
    value: Value
    sensitive: bool = False


class Failure(NamedTuple):
    error: Exception
    evaluator: "Evaluator"
    names: Names

    @property
    def reason(self) -> str:
        return "it nests too deeply" if type(self.error) is RecursionError else str(self.error)


class Trace:
    """What the evaluation under way has touched."""

    def __init__(self) -> None:
        self.sensitive = False
        # An operation on an unknown was put off, and may fail once the value is known.
        self.fallible = False
        # A function was called whose result is new in every plan.
        self.volatile = False
        self.iterations = 0
        self.reads: dict[Read, None] = {}
        self.failures: dict[Attribute, Failure] = {}
