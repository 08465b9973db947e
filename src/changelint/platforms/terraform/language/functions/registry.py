"""How a function is declared and called."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import cache
from importlib import import_module
from itertools import chain, repeat
from typing import NamedTuple, Protocol, TypeVar

from changelint.model.text import Source
from changelint.platforms.terraform.hcl.syntax import Expression
from changelint.platforms.terraform.language.trace import ELSEWHERE, Trace
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import (
    ApproximateError,
    Value,
    is_known,
    is_opaque,
)
from changelint.sources.tree import Tree, folder_of, join

_Implementation = TypeVar("_Implementation", bound=Callable[..., Value])
# In the order of how likely a configuration is to need them.
_MODULES = ("collections", "strings", "networks", "numbers", "encodings", "files", "times")


class Workspace(NamedTuple):
    """The world outside the configuration. Paths are relative to the root module."""

    tree: Tree
    folder: str
    # False for the side that stands for what was applied earlier.
    planning: bool = True
    # Where a path leads if it goes through a link.
    follow: Callable[[str], str | None] = str

    def holds(self, path: str) -> bool:
        """Whether the path stays inside the repository."""
        return not path.startswith(("/", "~")) and ".." not in join(self.folder, path).split("/")

    def source(self, path: str) -> Source | None:
        return self.tree.source(join(self.folder, path)) if self.holds(path) else None

    def is_ignored(self, source: Source) -> bool:
        path = self.follow(source.path) or source.path
        return path not in self.tree.files(folder_of(path))

    def files_under(self, path: str) -> list[str]:
        folder = join(self.folder, path)
        return [found[len(folder) :].lstrip("/") for found in self.tree.files(folder)]


class Caller(Protocol):
    workspace: Workspace
    trace: Trace

    def walked(self, value: Value) -> Value: ...

    def render(self, template: Expression, variables: Mapping[str, Value]) -> Value: ...


class UnseenError(Exception):
    """Terraform may well have a result, but it depends on what the message names."""


class Needs(Enum):
    """How much of its arguments a function has to know."""

    EVERYTHING = auto()
    SHAPE = auto()
    NOTHING = auto()


class _Function(NamedTuple):
    run: Callable[..., Value]
    parameters: tuple[Callable[[Value], Value], ...]
    needs: Needs
    takes_caller: bool


_FUNCTIONS: dict[str, _Function] = {}


def anything(value: Value) -> Value:
    return value


def function(
    name: str,
    *parameters: Callable[[Value], Value],
    needs: Needs = Needs.EVERYTHING,
    takes_caller: bool = False,
) -> Callable[[_Implementation], _Implementation]:
    """Register a function. `parameters` convert its arguments; the last serves all further ones."""

    def register(run: _Implementation) -> _Implementation:
        _FUNCTIONS[name] = _Function(run, parameters or (anything,), needs, takes_caller)
        return run

    return register


@cache
def _find(name: str) -> _Function | None:
    for module in _MODULES:
        if name not in _FUNCTIONS:
            import_module(f"{__package__}.{module}")
    return _FUNCTIONS.get(name)


def call(name: str, arguments: list[Value], caller: Caller) -> Value:
    if (found := _find(name)) is None:
        return derive(name, *arguments, reason=f"{name}(), which changelint does not evaluate")
    run, parameters, needs, takes_caller = found
    if takes_caller:
        caller.trace.reads[ELSEWHERE] = None
    if needs is Needs.EVERYTHING and not is_known(caller.walked(arguments)):
        return derive(name, *arguments)
    if needs is Needs.SHAPE and any(map(is_opaque, arguments)):
        return derive(name, *arguments, deciding=list(filter(is_opaque, arguments)))
    converters = chain(parameters, repeat(parameters[-1]))
    converted = [convert(value) for value, convert in zip(arguments, converters, strict=False)]
    try:
        return run(caller, *converted) if takes_caller else run(*converted)
    except UnseenError as unseen:
        return derive(name, *arguments, reason=str(unseen))
    except (TypeError, ValueError, LookupError, ArithmeticError):
        raise ApproximateError(f"{name}() does not take these arguments") from None
