"""Spreading units over the cores. Workers are forked, so they start with all that is loaded."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from changelint.model.problems import CannotCheck

T = TypeVar("T")
R = TypeVar("R")

# In files of ordinary size. Less work than two batches is not worth a second process.
_BATCH_WEIGHT = 125

_inherited: tuple[Callable[[Any], Any], Sequence[Any]]


def spread(
    function: Callable[[T], R], items: Sequence[T], weigh: Callable[[T], int], jobs: int | None
) -> Iterator[R]:
    """`map`, in order."""
    batches = list(_batches(items, weigh))
    workers = min(jobs or _cores(), len(batches))
    if workers < 2 or not hasattr(os, "fork"):
        yield from map(function, items)
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    global _inherited
    _inherited = function, items
    pool = ProcessPoolExecutor(workers, get_context("fork"), initializer=_end_on_interrupt)
    try:
        for results in pool.map(_work, batches):
            yield from results
    except BrokenProcessPool:
        raise CannotCheck(
            "a worker process was killed, perhaps for lack of memory. Try again with --jobs 1."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _batches(items: Sequence[T], weigh: Callable[[T], int]) -> Iterator[slice]:
    start = weight = 0
    for index, item in enumerate(items, 1):
        weight += weigh(item)
        if weight >= _BATCH_WEIGHT or index == len(items):
            yield slice(start, index)
            start, weight = index, 0


def _end_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _work(batch: slice) -> list[Any]:
    function, items = _inherited
    return list(map(function, items[batch]))
