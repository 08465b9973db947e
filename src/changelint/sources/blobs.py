"""Talking to one `git cat-file --batch`."""

import os
import subprocess
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

# Their names must fit in the pipe, or git and we would wait for each other.
_MOST_ORDERED = 256


class MissingBlob(Exception):
    """Git may have ended over it, so the reader is of no more use."""

    def __init__(self, name: str) -> None:
        self.name = name


class BlobReader:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self.process = process
        self._orders, self._answers = process.stdin, process.stdout
        self._ordered: deque[str] = deque()

    def order(self, names: Iterable[str]) -> None:
        """Git finds them while we work. They are to be read in this order."""
        self._send(list(islice(names, max(0, _MOST_ORDERED - len(self._ordered)))))

    def read(self, name: str) -> bytes | None:
        """None for an object that is no blob."""
        if name not in self._ordered:
            self._send([name])
        while True:
            answered = self._ordered.popleft()
            *_, kind, size = [b"", b"", *self._answers.readline().split()]
            if not size.isdigit():
                raise MissingBlob(answered)
            data = self._answers.read(int(size) + 1)[:-1]
            if answered == name:
                return data if kind == b"blob" else None

    def _send(self, names: list[str]) -> None:
        self._ordered += names
        # If git has ended, the answer shows it.
        with suppress(BrokenPipeError):
            self._orders.write(b"".join(os.fsencode(name) + b"\n" for name in names))
            self._orders.flush()
