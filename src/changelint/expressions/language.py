"""Expressions over values that may be unknown, and the message templates that hold them."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from operator import itemgetter

from changelint.expressions.inputs import ABSENT, Scope, extract
from changelint.expressions.runtime import CompileError, EvaluationError, Function, Program, Runtime
from changelint.model.values import Json, exact_key, first_unknown
from changelint.model.wording import show

MOST_INPUTS = 128
_SLOTS = [f"_{number}" for number in range(MOST_INPUTS)]
_REMEMBERED_RESULTS = 2048
_REMEMBERED_BYTES = 2048
_HOLE = re.compile(r"""\$\$\{|\$\{((?:[^{}"']|"[^"]*"|'[^']*'|\{[^{}]*\})+)\}""")
_OWN_FUNCTIONS = (
    Function("show", ["any"], show),
    # An unknown never reaches the runtime.
    Function("known", ["any"], lambda _: True),
)


class Expression:
    def __init__(self, text: str, variables: Collection[str], runtime: Runtime) -> None:
        self.text = text
        self._runtime = runtime
        self._rewritten, self.inputs = extract(text, variables)
        self.variables = {one.variable for one in self.inputs}
        self._is_input = self._rewritten == _SLOTS[0]
        self._gather = _gatherer(self.inputs)
        self._results: dict[bytes, Json] = {}

    @cached_property
    def _program(self) -> Program:
        if len(self.inputs) > MOST_INPUTS:
            raise EvaluationError(f"it reads more than the limit of {MOST_INPUTS} paths")
        try:
            return self._runtime.compile(self._rewritten)
        except CompileError as error:
            raise EvaluationError(str(error)) from None

    def evaluate(self, scope: Scope) -> Json:
        """The value; or the first unknown input, if the rest do not settle it.

        Raises `EvaluationError`.
        """
        values = self._gather(scope)
        if self._is_input and values[0] is not ABSENT:
            return values[0]
        if (key := exact_key(values)) is None:
            return self._run_without_unknowns(values)
        result = self._results.get(key, ABSENT)
        if result is ABSENT:
            result = self._run(values)
            if len(key) <= _REMEMBERED_BYTES:
                if len(self._results) >= _REMEMBERED_RESULTS:
                    self._results.clear()
                self._results[key] = result
        return result

    def _run(self, values: Sequence[Json]) -> Json:
        # Reading an unbound variable is an error, which && and || drop when the other side decides.
        bound = {s: value for s, value in zip(_SLOTS, values, strict=False) if value is not ABSENT}
        try:
            return self._program.run(bound)
        except EvaluationError as error:
            if slot := re.search(r'No value with name "_(\d+)"', str(error)):
                absent = self.inputs[int(slot[1])]
                raise EvaluationError(f"{absent} is absent; test has({absent}) first") from None
            raise

    def _run_without_unknowns(self, values: Sequence[Json]) -> Json:
        unknowns = list(map(first_unknown, values))
        try:
            return self._run([ABSENT if u else v for v, u in zip(values, unknowns, strict=True)])
        except EvaluationError:
            if not any(unknowns):
                raise
            return next(filter(None, unknowns))


def _gatherer(keys: Sequence[object]) -> Callable[[Scope], tuple[Json, ...]]:
    if len(keys) > 1:
        return itemgetter(*keys)
    if keys:
        only = keys[0]
        return lambda scope: (scope[only],)
    return lambda _: ()


class Language:
    """CEL with a run's variables and functions."""

    def __init__(
        self, variables: Iterable[str], functions: Callable[[], Iterable[Function]]
    ) -> None:
        self.variables = frozenset(variables)
        self._functions = lambda: (*_OWN_FUNCTIONS, *functions())
        self._runtime = Runtime(_SLOTS, self._functions)
        self._expressions: dict[tuple[str, tuple[str, ...]], Expression] = {}
        self._checkers: dict[tuple[str, ...], Runtime] = {}

    def expression(self, text: str, names: tuple[str, ...] = ()) -> Expression:
        """`names` are variables beyond the run's. Nothing is compiled until it is evaluated."""
        if (found := self._expressions.get((text, names))) is None:
            found = Expression(text, self.variables.union(names), self._runtime)
            self._expressions[text, names] = found
        return found

    def verify(self, text: str, names: tuple[str, ...] = ()) -> None:
        """Raises `CompileError`, with a position in `text`."""
        if names not in self._checkers:
            self._checkers[names] = Runtime(self.variables.union(names), self._functions)
        self._checkers[names].compile(text)

    def render(self, template: str, scope: Scope, names: tuple[str, ...] = ()) -> str:
        """Fill in each `${expression}`. `$${` is a literal `${`."""

        def fill(hole: re.Match[str]) -> str:
            if hole[1] is None:
                return "${"
            value = self.expression(hole[1], names).evaluate(scope)
            return value if type(value) is str else show(value)

        return _HOLE.sub(fill, template)


def holes(template: str) -> list[str]:
    """The expressions in a template."""
    return [hole[1] for hole in _HOLE.finditer(template) if hole[1]]
