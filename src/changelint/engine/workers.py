"""Spreading units over the cores. Workers are forked, so they start with all that is loaded.

The standard pools take longer to import and start than most runs take to finish.
"""

import gc
import os
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any, BinaryIO, TypeVar

from changelint.model.problems import CannotCheck

T = TypeVar("T")
R = TypeVar("R")
# Called with the number of items done and the number in all.
Progress = Callable[[int, int], None]

_WORTH_FORKING_SECONDS = 0.1
_SAMPLE_ITEMS = 4
# Each is one byte in the pipe from which workers take them.
_BATCHES = 256


def spread(
    function: Callable[[T], R],
    items: Sequence[T],
    jobs: int | None,
    progress: Progress | None = None,
    *,
    are_slow: bool = False,
) -> list[R]:
    """`map`, in more processes once the items are known or seen to be worth it."""
    jobs = (jobs or _cores()) if hasattr(os, "fork") else 1
    results: list[R] = []
    durations: list[float] = []

    def advance(done: int) -> None:
        if progress:
            progress(len(results) + done, len(items))

    for index, item in enumerate(items):
        left = len(items) - index
        # The quickest of the last few, since the first of a kind pays for loading its schema.
        pace = min(durations[-_SAMPLE_ITEMS:]) if index >= _SAMPLE_ITEMS else 0
        if jobs > 1 and left > 1 and (are_slow or pace * left > _WORTH_FORKING_SECONDS):
            return results + _forked(function, items[index:], min(jobs, left), advance)
        start = time.perf_counter()
        results.append(function(item))
        durations.append(time.perf_counter() - start)
        advance(0)
    return results


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _forked(
    function: Callable[[T], R], items: Sequence[T], jobs: int, advance: Callable[[int], None]
) -> list[R]:
    import pickle

    size = -(-len(items) // _BATCHES)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    with ExitStack() as stack:
        queue, filling = _pipe(stack)
        with filling:
            filling.write(bytes(range(len(batches))))
        ticks, ticking = _pipe(stack)

        def work(reply: BinaryIO) -> None:
            ticks.close()
            done: dict[int, Any] = {}
            try:
                for (number,) in iter(lambda: queue.read(1), b""):
                    done[number] = list(map(function, batches[number]))
                    ticking.write(b".")
            except Exception as error:
                done = {-1: error}
            ticking.close()
            with open(reply.fileno(), "wb", closefd=False) as buffered:
                pickle.dump(done, buffered)

        replies = [_start(work, stack) for _ in range(jobs)]
        ticking.close()
        for count, _ in enumerate(iter(lambda: ticks.read(1), b""), 1):
            advance(min(count * size, len(items)))
        try:
            done = {n: one for reply in replies for n, one in pickle.loads(reply.read()).items()}
        except (EOFError, pickle.UnpicklingError):
            raise CannotCheck(
                "a worker process was killed, perhaps for lack of memory. Try again with --jobs 1."
            ) from None
    if -1 in done:
        raise done[-1]
    return [result for number in range(len(batches)) for result in done[number]]


def _pipe(stack: ExitStack) -> tuple[BinaryIO, BinaryIO]:
    reading, writing = os.pipe()
    return (
        stack.enter_context(open(reading, "rb", buffering=0)),
        stack.enter_context(open(writing, "wb", buffering=0)),
    )


def _start(work: Callable[[BinaryIO], None], stack: ExitStack) -> BinaryIO:
    """Fork a worker that ends no later than `stack`, and give the pipe that it replies on."""
    reply, replying = _pipe(stack)
    # An interrupt in the middle of a fork would be lost, or leave the worker behind.
    allowed = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        if (worker := os.fork()) == 0:
            try:
                signal.pthread_sigmask(signal.SIG_SETMASK, allowed)
                reply.close()
                # The collector would otherwise touch, and so copy, every inherited page.
                gc.freeze()
                work(replying)
            finally:
                os._exit(0)
        stack.callback(os.waitpid, worker, 0)
        stack.callback(os.kill, worker, signal.SIGINT)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, allowed)
    replying.close()
    return reply
