"""The CEL runtime, with functions written in Python."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from itertools import product
from typing import Any, NamedTuple

from changelint.expressions.inputs import STRING
from changelint.model.values import Json

_EXTENSIONS = (
    *("bindings", "encoders", "lists", "math", "optional", "sets", "strings"),
    "two-var-comprehensions",
)
# CEL has these already. Only an extension can add overloads to them, and it can add none for null.
_EXTENDED = ("hasValue", "indexOf", "lastIndexOf", "value", "cel.@mapInsert")
_ANY = ("null", "bool", "int", "double", "string", "list", "map")
_COMPILER_MESSAGE = re.compile(r"<input>:(-?\d+):(\d+): (.*)")


class Function(NamedTuple):
    """Types are null, bool, int, uint, double, string, bytes, list, map, or any.

    A member function's receiver is its first parameter. An exception is an evaluation error.
    """

    name: str
    parameters: Sequence[str]
    call: Callable[..., Json]
    member: bool = False


def _substring(text: str, start: int, end: int | None = None) -> str:
    if not 0 <= start <= (len(text) if end is None else end) <= len(text):
        raise ValueError("the substring is out of range")
    return text[start:end]


def _with_our_substring(token: re.Match[str]) -> str:
    """The runtime's own refuses one that ends where its string does. The length stays the same."""
    return token[1] or ".subString"


_SUBSTRINGS = [
    Function("subString", ("string", *bounds), _substring, member=True)
    for bounds in (["int"], ["int", "int"])
]


class CompileError(Exception):
    """`line` and `column` count within the expression, from 1."""

    def __init__(self, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class EvaluationError(Exception):
    pass


class Program:
    def __init__(self, environment: Any, compiled: Any, error_type: Any) -> None:
        self._activation = environment.Activation
        self._evaluate = compiled.eval
        self._error_type = error_type

    def run(self, variables: Mapping[str, Json]) -> Json:
        try:
            result = self._evaluate(self._activation(variables))
            if result.type() != self._error_type:
                return result.plain_value()
            complaint = result.value()
        except (RuntimeError, TypeError, ValueError, OverflowError) as error:
            complaint = error
        if "Iteration budget" in str(complaint):
            complaint = "its loops take more steps than the limit of 10,000"
        # Of an input that it cannot take, the runtime would quote all that surrounds it.
        noise = r"^[A-Z_]+: |(?<=out of range) for '.*"
        raise EvaluationError(re.sub(noise, "", str(complaint).partition("\n")[0]))


class Runtime:
    def __init__(
        self, variables: Iterable[str], functions: Callable[[], Iterable[Function]]
    ) -> None:
        self._variables = tuple(variables)
        self._functions = functions

    def compile(self, text: str, *, checked: bool = True) -> Program:
        """Unless it is `checked`, an expression may compare an int with a double."""
        if "substring" in text:
            text = re.sub(rf"(?xs)({STRING})|\.substring(?=\s*\()", _with_our_substring, text)
        if not checked:
            return self._compile(self._extended, text, checked=False)
        # Loading the extensions takes longer than checking a file, and few expressions need them.
        try:
            return self._compile(self._bare, text)
        except CompileError:
            return self._compile(self._extended, text)

    def _compile(self, environment: Any, text: str, checked: bool = True) -> Program:
        try:
            compiled = environment.compile(text, disable_check=not checked)
            return Program(environment, compiled, self._cel.Type.ERROR)
        except RuntimeError as error:
            if not (found := _COMPILER_MESSAGE.search(str(error))):
                raise CompileError(str(error)) from None
            message = found[3].replace(" (in container '')", "")
            raise CompileError(message, max(int(found[1]), 1), max(int(found[2]), 1)) from None

    @cached_property
    def _cel(self) -> Any:
        return import_module("cel_expr_python.cel")

    @cached_property
    def _bare(self) -> Any:
        return self._cel.NewEnv(variables=dict.fromkeys(self._variables, self._cel.Type.DYN))

    @cached_property
    def _extended(self) -> Any:
        overloads: dict[str, list[Any]] = {}
        for function in (*_SUBSTRINGS, *self._functions()):
            overloads.setdefault(function.name, []).extend(self._overloads(function))
        declared = {name: self._cel.FunctionDecl(name, held) for name, held in overloads.items()}
        extending = [declared.pop(name) for name in _EXTENDED if name in declared]
        config = {"extensions": [{"name": name} for name in _EXTENSIONS]}
        return self._cel.NewEnv(
            config=self._cel.NewEnvConfigFromYaml(json.dumps(config)),
            variables=dict.fromkeys(self._variables, self._cel.Type.DYN),
            extensions=[self._cel.CelExtension("changelint", extending)],
            functions=list(declared.values()),
        )

    def _overloads(self, function: Function) -> Iterable[Any]:
        # The runtime dispatches on concrete types alone.
        for types in product(*(_ANY if name == "any" else [name] for name in function.parameters)):
            yield self._cel.Overload(
                "_".join((function.name, "member" if function.member else "global", *types)),
                parameters=[getattr(self._cel.Type, name.upper()) for name in types],
                is_member=function.member,
                impl=function.call,
            )
