"""Crontabs as a platform: a reader, a CEL function, and a pack of rules that use both."""

import re
from collections.abc import Iterator
from pathlib import Path

from changelint import hookimpl
from changelint.expressions.runtime import Function
from changelint.model.paths import Path as ValuePath
from changelint.model.problems import ReadError
from changelint.model.resources import Locator, Resource
from changelint.model.text import Source, Span
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run

PLATFORM = "cron"

# Neither blank, a comment nor a variable.
_ENTRY = r"(?m)^[ \t]*+(?!#|\w+[ \t]*=)(.+)"
_JOB = r"(?P<schedule>@\w+|(?:\S+\s+){4}\S+)\s+(?P<command>.*\S)"
_MINUTES = 60


class JobLocator(Locator):
    def __init__(self, source: Source, job: re.Match[str]) -> None:
        self._source = source
        self._job = job

    def locate(self, path: ValuePath, *, key: bool = False) -> Span:
        return self._source.span(*self._job.span(path[0] if path else 0))


class CrontabReader(FileReader):
    suffixes = (".crontab",)

    def recognises(self, source: Source, run: Run) -> bool:
        return True

    def read(self, source: Source, side: Side) -> Iterator[Item]:
        for entry in re.finditer(_ENTRY, source.text):
            if job := re.compile(_JOB).match(source.text, *entry.span(1)):
                yield Resource(
                    platform=PLATFORM,
                    type="job",
                    # A job is its command, so a new schedule is a change to the same job.
                    name=job["command"],
                    address=job["command"],
                    file=source.path,
                    value=job.groupdict(),
                    locator=JobLocator(source, job),
                )
            else:
                yield ReadError(source.span(*entry.span(1)), "a job is five fields and a command")


class Cron(Platform):
    def without_schema(self, resource: Resource) -> str:
        return ""


def runs_per_hour(schedule: str) -> int:
    """In an hour in which the job runs at all."""
    if schedule.startswith("@"):
        return 1
    minutes: set[int] = set()
    for part in schedule.split()[0].split(","):
        span, _, step = part.partition("/")
        first, _, last = span.replace("*", f"0-{_MINUTES - 1}").partition("-")
        minutes.update(range(_MINUTES)[int(first) : int(last or first) + 1 : int(step or 1)])
    return len(minutes)


@hookimpl
def changelint_readers() -> list[FileReader]:
    return [CrontabReader()]


@hookimpl
def changelint_platforms() -> list[Platform]:
    return [Cron(PLATFORM)]


@hookimpl
def changelint_functions() -> list[Function]:
    return [Function("runsPerHour", ["string"], runs_per_hour)]


@hookimpl
def changelint_packs() -> list[Path]:
    return [Path(__file__).parent / "rules"]
