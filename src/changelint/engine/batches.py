"""Working through a batch of units. What goes wrong in one leaves the others checked."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from changelint.engine.outcome import Outcome
from changelint.engine.reading import Project, Work
from changelint.engine.units import Sided
from changelint.model.problems import as_problem

W = TypeVar("W", bound=Work)

_READ_AHEAD_BYTES = 32_768


def one_by_one(function: Callable[[W], Outcome], batch: Iterable[W]) -> Iterator[Outcome]:
    for work in batch:
        try:
            yield function(work)
        except Exception as error:
            name = work.unit.path if isinstance(work, Project) else work
            yield Outcome(problems=(as_problem(error, f"while checking {name or '.'}"),))


def in_stages(
    read: Callable[[str], Sided], check: Callable[[Sided], Outcome], batch: Iterable[str]
) -> Iterator[Outcome]:
    """Reads many small files, then checks them: the processor's caches hold one stage's code."""
    paths = iter(batch)
    while ahead := _read_ahead(read, paths):
        yield from one_by_one(lambda path: check(ahead.pop(path) or read(path)), list(ahead))


def _read_ahead(read: Callable[[str], Sided], paths: Iterator[str]) -> dict[str, Sided | None]:
    """None for a file that fails, and will again in its turn."""
    ahead: dict[str, Sided | None] = {}
    size = 0
    for path in paths:
        try:
            ahead[path] = sided = read(path)
            size += sided.size
        except Exception:
            ahead[path] = None
        if size > _READ_AHEAD_BYTES:
            break
    return ahead
