"""`changelint check`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from changelint import api
from changelint.cli import complain
from changelint.cli.output import Output, parse_outputs, publish
from changelint.engine.workers import Progress
from changelint.model.findings import Report, Severity, Summary
from changelint.model.problems import CannotCheck
from changelint.model.wording import counted
from changelint.options import Options
from changelint.plugins.hooks import Style
from changelint.reports import FORMATS
from changelint.reports.words import printable

PATH = click.Path(path_type=Path)
_STANDARD_INPUT = Path("-")
_QUIET_SECONDS = 0.5


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options that decide what a finding is."""
    options = (
        click.option(
            "--schema", "schemas", type=PATH, multiple=True, help="A schema, CRD or export."
        ),
        click.option("--pack", "packs", metavar="SOURCE", multiple=True, help="A pack of rules."),
        click.option("--enable", metavar="RULE", multiple=True, help="A rule, a pack or a glob."),
        click.option("--disable", metavar="RULE", multiple=True, help="A rule, a pack or a glob."),
        click.option("--settings", type=PATH, help="In the place of the nearest changelint.yaml."),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@click.argument("paths", nargs=-1, type=PATH)
@click.option("--base", metavar="REV", help="The old side: a commit, or a branch's merge base.")
@click.option("--old", type=PATH, help="The old side: a file or a folder.")
@click.option("--no-base", is_flag=True, help="Check the files alone, and no change.")
@click.option("--changed", is_flag=True, help="Check only what differs from the old side.")
@click.option("--live", type=PATH, help="What is deployed now: objects, a state or a plan.")
@click.option("--manager", metavar="NAME", help="The field manager that will apply the files.")
@rule_options
@click.option("--trust-base", is_flag=True, help="Use the old side's settings, packs and baseline.")
@click.option("--no-baseline", is_flag=True, help="Also report what the baseline covers.")
@click.option(
    "--format",
    "outputs",
    metavar="FORMAT[=FILE]",
    multiple=True,
    callback=parse_outputs,
    help=f"One of {', '.join(FORMATS)}. May be repeated.",
)
@click.option("--fail-on", type=click.Choice(["error", "warning"]), default="error")
@click.option("--fix", is_flag=True, help="Apply the safe fixes, and report what is left.")
@click.option("--diff", is_flag=True, help="Print what --fix would change, and write nothing.")
@click.option("--unsafe-fixes", is_flag=True, help="Include fixes that change what is deployed.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use. Default: all cores.")
@click.option("--stdin-filename", type=PATH, help="Read standard input as this file.")
@click.option("--verbose", "-v", is_flag=True, help="List what is unchecked or in the baseline.")
def check(
    outputs: list[Output],
    fail_on: Severity,
    fix: bool,
    diff: bool,
    unsafe_fixes: bool,
    verbose: bool,
    **given: Any,
) -> None:
    """Check files and how they changed. PATHS default to this folder; - is standard input."""
    options, style = _options(**given), Style(verbose=verbose, fail_on=fail_on)
    if unsafe_fixes and not (fix or diff):
        raise click.UsageError("--unsafe-fixes goes with --fix or --diff.")
    if fix and not diff and options.buffers:
        raise click.UsageError("--fix cannot write to standard input. Use --diff.")
    to_files = [output for output in outputs if output.path]
    has_diff = False
    try:
        if diff:
            report, has_diff = _preview(options, unsafe_fixes)
        elif fix:
            report = _fix(options, unsafe_fixes)
        else:
            with _progress() as progress:
                report = api.check(options, progress)
    except CannotCheck as problem:
        # A report that is missing, or left from an earlier run, would look like a pass.
        publish(Report((), (), (), (problem,), Summary(0, 0, 0, "")), to_files, style)
        raise
    publish(report, to_files if diff else outputs, style)
    for obstacle in report.problems:
        complain(obstacle)
    sys.exit(report.exit_code(fail_on) or int(has_diff))


def _options(paths: tuple[Path, ...], stdin_filename: Path | None, **given: Any) -> Options:
    if sum(bool(given[name]) for name in ("base", "old", "no_base")) > 1:
        raise click.UsageError("Give only one of --base, --old and --no-base.")
    for name, option in (("changed", "--changed"), ("trust_base", "--trust-base")):
        if given[name] and given["no_base"]:
            raise click.UsageError(f"{option} needs an old side, and --no-base has none.")
    buffers = {}
    if stdin_filename or _STANDARD_INPUT in paths:
        file = stdin_filename or Path("stdin.yaml")
        buffers[file] = sys.stdin.buffer.read()
        paths = (*(path for path in paths if path != _STANDARD_INPUT), file)
        if not (stdin_filename or given["old"] or given["base"]):
            given["no_base"] = True
    return Options(paths=paths, buffers=buffers, **given)


def _fix(options: Options, unsafe: bool) -> Report:
    from changelint.fixing import repair

    done = repair(options, unsafe=unsafe)
    done.write(options.cwd)
    fixed = f"{counted(len(done.applied), 'finding')} in {counted(len(done.files), 'file')}"
    click.echo(f"Fixed {fixed}.", err=True)
    return done.after


def _preview(options: Options, unsafe: bool) -> tuple[Report, bool]:
    from changelint.fixing import repair

    planned = repair(options, unsafe=unsafe)
    if sys.stdout.isatty():
        for line in planned.diff().splitlines():
            click.echo(printable(line.decode(errors="replace")))
    else:
        click.echo(planned.diff(), nl=False)
    fixed, left = counted(len(planned.applied), "finding"), len(planned.after.findings)
    click.echo(f"--fix would mend {fixed} and leave {left:,}.", err=True)
    return planned.before, bool(planned.files)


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
