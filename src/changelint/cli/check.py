"""`changelint check`."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from changelint import api
from changelint.cli import complain
from changelint.engine.checker import Progress
from changelint.model.findings import Severity
from changelint.model.wording import did_you_mean
from changelint.options import Options
from changelint.plugins.hooks import Style
from changelint.plugins.registry import registry

PATH = click.Path(path_type=Path)
_STANDARD_INPUT = Path("-")
_QUIET_SECONDS = 0.5


@click.command()
@click.argument("paths", nargs=-1, type=PATH)
@click.option("--base", metavar="REV", help="The old side: a commit, or a branch's merge base.")
@click.option("--old", type=PATH, help="The old side: a file or a folder.")
@click.option("--no-base", is_flag=True, help="Check the files alone, and no change.")
@click.option("--changed", is_flag=True, help="Check only what differs from the old side.")
@click.option("--live", type=PATH, help="What is deployed now: objects, a state or a plan.")
@click.option("--manager", metavar="NAME", help="The field manager that will apply the files.")
@click.option("--schema", "schemas", type=PATH, multiple=True, help="A JSON Schema, CRD or export.")
@click.option("--pack", "packs", metavar="SOURCE", multiple=True, help="A pack of rules.")
@click.option("--enable", metavar="RULE", multiple=True, help="Turn on a rule, a pack or a glob.")
@click.option("--disable", metavar="RULE", multiple=True, help="Turn off a rule, a pack or a glob.")
@click.option("--settings", type=PATH, help="In the place of the nearest changelint.yaml.")
@click.option("--format", "format_name", default="text", help="text, concise or json.")
@click.option("--fail-on", type=click.Choice(["error", "warning"]), default="error")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use. Default: all cores.")
@click.option("--stdin-filename", type=PATH, help="Read standard input as this file.")
@click.option("--verbose", "-v", is_flag=True, help="List what was left unchecked, and why.")
def check(
    paths: tuple[Path, ...],
    format_name: str,
    fail_on: Severity,
    stdin_filename: Path | None,
    verbose: bool,
    **given: Any,
) -> None:
    """Check files and how they changed. PATHS default to this folder; - is standard input."""
    if sum(bool(given[name]) for name in ("base", "old", "no_base")) > 1:
        raise click.UsageError("Give only one of --base, --old and --no-base.")
    if given["changed"] and given["no_base"]:
        raise click.UsageError("--changed needs an old side, and --no-base has none.")
    reporters = registry().named("reporters")
    if format_name not in reporters:
        known = did_you_mean(format_name, reporters) or f"; use one of {', '.join(reporters)}"
        raise click.UsageError(f"There is no format {format_name}{known}")
    buffers = {}
    if stdin_filename or _STANDARD_INPUT in paths:
        name = stdin_filename or Path("stdin.yaml")
        buffers[name] = sys.stdin.buffer.read()
        paths = (*(path for path in paths if path != _STANDARD_INPUT), name)
        if not (stdin_filename or given["old"] or given["base"]):
            given["no_base"] = True
    with _progress() as progress:
        report = api.check(Options(paths=paths, buffers=buffers, **given), progress)
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    click.echo(reporters[format_name](report, Style(color, verbose)), nl=False, color=color)
    for problem in report.problems:
        complain(problem)
    sys.exit(report.exit_code(fail_on))


@contextmanager
def _progress() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    due = time.monotonic() + _QUIET_SECONDS

    def show(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 0.1
            click.echo(f"\rChecking {done:,} of {total:,}", nl=False, err=True)

    try:
        yield show
    finally:
        click.echo("\r\x1b[K", nl=False, err=True)
