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
            yield _failed(work, error)


def in_stages(
    read: Callable[[str], Sided], check: Callable[[Sided], Outcome], batch: Iterable[str]
) -> Iterator[Outcome]:
    """Reads many small files, then checks them: the processor's caches hold one stage's code."""
    for path, sided in _read_ahead(read, batch):
        try:
            yield check(sided or read(path))
        except Exception as error:
            yield _failed(path, error)


def _read_ahead(
    read: Callable[[str], Sided], paths: Iterable[str]
) -> Iterator[tuple[str, Sided | None]]:
    """None for a file that fails, and will again in its turn."""
    held: list[tuple[str, Sided | None]] = []
    size = 0
    for path in paths:
        try:
            held.append((path, sided := read(path)))
            size += sided.size
        except Exception:
            held.append((path, None))
        if size > _READ_AHEAD_BYTES:
            yield from held
            held, size = [], 0
    yield from held


def _failed(work: Work, error: Exception) -> Outcome:
    name = work.unit.path if isinstance(work, Project) else work
    return Outcome(problems=(as_problem(error, f"while checking {name or '.'}"),))
