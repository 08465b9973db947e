"""`changelint init`."""

from pathlib import Path

import click

from changelint.adoption.amending import add_entry
from changelint.adoption.installing import installation
from changelint.adoption.jobs import JOB_FILES, job
from changelint.adoption.survey import GITLAB_FILE, Survey
from changelint.cli import complain
from changelint.cli.baseline import record
from changelint.engine.checker import Checker
from changelint.formats import editing
from changelint.model.problems import CannotCheck
from changelint.model.wording import counted
from changelint.options import Options
from changelint.reports.words import tally
from changelint.settings import FILE_NAME
from changelint.sources.disk import label_of
from changelint.sources.sides import Sides
from changelint.sources.writing import write_file

_HEADING = "# Settings for changelint. `changelint rules list` shows what can go under `rules`."


@click.command()
@click.option("--ci", type=click.Choice([*JOB_FILES, "none"]), help="Default: the one in use.")
@click.option("--install", metavar="REQUIREMENT", help="What pip installs in the job.")
@click.option("--no-baseline", is_flag=True, help="Do not record today's findings.")
@click.option("--force", is_flag=True, help="Write the CI job again, as after an upgrade.")
def init(ci: str | None, install: str | None, no_baseline: bool, force: bool) -> None:
    """Write settings, a CI job, and a baseline of today's findings for this repository."""
    sides = Sides(Options())
    if sides.repository is None:
        raise CannotCheck("the gate compares commits, so it needs a repository. Run `git init`.")
    root, survey = sides.root, Survey(sides.repository, sides.new)
    host = ci or survey.host
    files: dict[str, bytes] = {}
    if not _is_kept(root / FILE_NAME):
        files[FILE_NAME] = "\n".join((_HEADING, *editing.block(survey.settings()), "")).encode()
    if host in JOB_FILES and (force or not _is_kept(root / JOB_FILES[host])):
        commands, needed = installation(install)
        files |= needed | {JOB_FILES[host]: job(host, commands, survey, sides.new).encode()}
    for name, data in files.items():
        write_file(root / name, data, root)
        click.echo(f"Wrote {label_of(root / name, sides.cwd)}.")
    if host == "gitlab" and JOB_FILES[host] in files:
        _include(root, JOB_FILES[host])
    _first_check(root, with_baseline=FILE_NAME in files and not no_baseline)
    if files:
        required = ", then make the job `changelint` required" if host == "github" else ""
        click.echo(f"Commit these files{required}.")


def _is_kept(path: Path) -> bool:
    if exists := path.exists():
        click.echo(f"Kept {label_of(path, Path.cwd())}.")
    return exists


def _include(root: Path, job_file: str) -> None:
    pipeline = root / GITLAB_FILE
    try:
        add_entry(root, pipeline, "include", {"local": job_file})
    except CannotCheck as problem:
        complain(problem)
    else:
        click.echo(f"Included it in {label_of(pipeline, Path.cwd())}.")


def _first_check(root: Path, *, with_baseline: bool) -> None:
    checker = Checker(Options(paths=[root], no_base=True, no_baseline=with_baseline))
    report = checker.check()
    files, resources = report.summary[:2]
    click.echo(
        f"Found {counted(resources, 'resource')} in {counted(files, 'file')}. {tally(report)}."
    )
    if report.unchecked:
        click.echo(f"{len(report.unchecked):,} left unchecked: `changelint check -v` says why.")
    for problem in report.problems:
        complain(problem)
    if report.problems:
        click.echo("Once every check can run, record today's findings with `changelint baseline`.")
    elif with_baseline and report.findings and checker.run.settings.baseline() is None:
        record(checker, report)
