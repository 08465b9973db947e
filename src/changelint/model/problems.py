"""The two ways in which checking stops short."""

import os
from collections.abc import Iterable

from changelint.model.text import Location, Span


class CannotCheck(Exception):
    """A check could not run, so the exit code is 2. The message gives the cause and the cure."""

    def __init__(self, message: str, location: Location | None = None) -> None:
        super().__init__(message, location)
        self.message = message
        self.location = location

    def __str__(self) -> str:
        return f"{self.location}: {self.message}" if self.location else self.message


class ReadError(Exception):
    """A file is malformed. In a checked file that is a finding; in our own files, exit 2."""

    def __init__(self, span: Span, message: str, related: Iterable[tuple[Span, str]] = ()) -> None:
        super().__init__(message)
        self.span = span
        self.message = message
        self.related = tuple(related)

    def as_problem(self) -> CannotCheck:
        return CannotCheck(self.message, self.span.location)


def as_problem(error: Exception, activity: str) -> CannotCheck:
    """Any failure as exit 2. Its own text is left out, since it may quote a secret."""
    if isinstance(error, CannotCheck):
        return error
    if isinstance(error, ReadError):
        return error.as_problem()
    if os.environ.get("CHANGELINT_DEBUG"):
        raise error
    if isinstance(error, RecursionError):
        return CannotCheck(f"{activity}: a schema or an expression refers to itself without end")
    if isinstance(error, MemoryError):
        return CannotCheck(f"{activity}: out of memory")
    if isinstance(error, OSError) and error.errno:
        return CannotCheck(f"{activity}: {os.strerror(error.errno)}")
    return CannotCheck(
        f"{activity}: changelint or a plugin failed with {type(error).__name__}. "
        "Run with CHANGELINT_DEBUG=1 for the details, and report them."
    )
