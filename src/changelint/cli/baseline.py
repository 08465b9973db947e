"""`changelint baseline`."""

from dataclasses import replace
from typing import Any

import click

from changelint.cli.check import rule_options
from changelint.engine.baseline import Baseline
from changelint.engine.checker import Checker
from changelint.engine.setup import prepare
from changelint.model.findings import Report
from changelint.model.wording import counted
from changelint.options import Options
from changelint.settings import BASELINE_NAME
from changelint.sources.disk import label_of
from changelint.sources.writing import write_file


@click.command()
@click.option("--prune", is_flag=True, help="Only drop the entries that are fixed; add none.")
@rule_options
def baseline(prune: bool, **given: Any) -> None:
    """Record today's findings, so that only new ones are reported."""
    options = Options(no_base=True, no_baseline=True, **given)
    run, _ = prepare(options)
    checker = Checker(replace(options, paths=[run.sides.root / run.settings.folder]))
    report = checker.check()
    for problem in report.problems:
        raise problem
    record(checker, report, prune=prune)


def record(checker: Checker, report: Report, *, prune: bool = False) -> None:
    """`report` is of all that the settings govern, without an old side or a baseline."""
    settings, sides = checker.run.settings, checker.run.sides
    path = sides.root / settings.folder / BASELINE_NAME
    current = Baseline(checker.run, settings.baseline())
    if prune:
        covered = current.apply(report).allowed
        report = report._replace(findings=tuple(a.finding for a in covered if a.by == "baseline"))
    write_file(path, current.text(report).encode(), sides.root)
    size = counted(len(report.findings), "finding")
    click.echo(f"Wrote {label_of(path, sides.cwd)} with {size}.")
