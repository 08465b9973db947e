"""Spreading units over the cores. Workers are forked, so they start with all that is loaded.

The standard pools take longer to import and start than most runs take to finish.
"""

import gc
import os
import signal
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import BinaryIO, TypeVar

from changelint.model.problems import CannotCheck

T = TypeVar("T")
R = TypeVar("R")
# Called with the number of items done and the number in all.
Progress = Callable[[int, int], None]

_WORTH_FORKING_SECONDS = 0.05
_SAMPLE_ITEMS = 4
# Each is one byte in the pipe from which workers take them.
_BATCHES = 256
_KILLED = "a worker process was killed, perhaps for lack of memory. Try again with --jobs 1."


def spread(
    function: Callable[[Sequence[T]], Iterable[R]],
    items: Sequence[T],
    jobs: int | None,
    progress: Progress | None = None,
    *,
    are_slow: bool = False,
) -> list[R]:
    """Results for batches of the items, in more processes once they are seen to be worth it."""
    jobs = (jobs or _cores()) if hasattr(os, "fork") else 1
    results: list[R] = []
    durations: list[float] = []

    def advance(done: int) -> None:
        if progress:
            progress(len(results) + done, len(items))

    for index in range(len(items)):
        left = len(items) - index
        # The quickest of the last few, since the first of a kind pays for loading its schema.
        pace = min(durations[-_SAMPLE_ITEMS:]) if index >= _SAMPLE_ITEMS else 0
        if left > 1 and (are_slow or pace * left > _WORTH_FORKING_SECONDS):
            return results + _shared(function, items[index:], min(jobs, left), advance)
        start = time.perf_counter()
        results += function(items[index : index + 1])
        durations.append(time.perf_counter() - start)
        advance(0)
    return results


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _shared(
    function: Callable[[Sequence[T]], Iterable[R]],
    items: Sequence[T],
    jobs: int,
    advance: Callable[[int], None],
) -> list[R]:
    """This process is one of the `jobs`."""
    import pickle

    size = -(-len(items) // _BATCHES)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    with ExitStack() as stack:
        queue, filling = _pipe(stack)
        with filling:
            filling.write(bytes(range(len(batches))))

        def take(starting: Callable[[int], object]) -> dict[int, list[R]]:
            done = {}
            for (number,) in iter(lambda: queue.read(1), b""):
                starting(number * size)
                done[number] = list(function(batches[number]))
            return done

        def work(reply: BinaryIO) -> None:
            try:
                answer: object = take(partial(_end_if_orphaned, os.getppid()))
            except Exception as error:
                answer = error
            with open(reply.fileno(), "wb", closefd=False) as buffered:
                pickle.dump(answer, buffered)

        replies = [_start(work, stack) for _ in range(jobs - 1)]
        done = take(advance)
        for reply in replies:
            try:
                answer = pickle.loads(reply.read())
            except (EOFError, pickle.UnpicklingError):
                raise CannotCheck(_KILLED) from None
            if isinstance(answer, Exception):
                raise answer
            done |= answer
    advance(len(items))
    return [result for number in range(len(batches)) for result in done[number]]


def _end_if_orphaned(parent: int, _: int) -> None:
    if os.getppid() != parent:
        os._exit(0)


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
    allowed = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    try:
        if (worker := os.fork()) == 0:
            try:
                # That is how it is stopped, even where a shell has told us to ignore it.
                signal.signal(signal.SIGINT, signal.default_int_handler)
                signal.pthread_sigmask(signal.SIG_SETMASK, allowed - {signal.SIGINT})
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
