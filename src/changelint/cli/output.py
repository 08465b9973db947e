"""Where each format of the report goes."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from changelint.model.findings import Report
from changelint.model.problems import CannotCheck
from changelint.model.wording import did_you_mean
from changelint.plugins.hooks import Style
from changelint.reports import FORMATS

# Lines for a log, which can follow one another on standard output.
_LOG_FORMATS = {"text", "concise", "github"}


class Output(NamedTuple):
    format: str
    # None for standard output.
    path: Path | None = None


def parse_outputs(_: click.Context, __: click.Parameter, given: Sequence[str]) -> list[Output]:
    """From each `FORMAT` or `FORMAT=FILE`. If all go to files, the text is printed too."""
    outputs = []
    for name, equals, file in (text.partition("=") for text in dict.fromkeys(given)):
        if name not in FORMATS and name not in (reporters := _reporters()):
            known = did_you_mean(name, reporters) or f"; use one of {', '.join(reporters)}"
            raise click.UsageError(f"There is no format {name}{known}")
        if equals and not file:
            raise click.UsageError(f"--format {name}= needs a file's name after the =.")
        outputs.append(Output(name, Path(file) if file else None))
    printed = [output.format for output in outputs if output.path is None]
    if len(printed) > 1 and (rest := sorted(set(printed) - _LOG_FORMATS)):
        raise click.UsageError(
            f"{' and '.join(printed)} cannot share standard output. "
            f"Send one to a file, as in --format {rest[0]}=FILE."
        )
    return outputs if printed else [Output("text"), *outputs]


def publish(report: Report, outputs: Iterable[Output], style: Style) -> None:
    reporters = _reporters()
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for name, path in outputs:
        text = reporters[name](report, style._replace(color=color and path is None))
        if path is None:
            click.echo(text, nl=False, color=color)
            continue
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        except OSError as error:
            raise CannotCheck(f"cannot write {path}: {error.strerror}") from None


def _reporters() -> Mapping[str, Callable[[Report, Style], str]]:
    from changelint.plugins.registry import registry

    return registry().named("reporters")
