"""Every platform, small and large, through the command, the API and the language server.

PLATFORMS names some of the families, with commas between them.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.editor_client import Editor
from benchmarks.harness import (
    ROUNDS,
    SEED,
    Row,
    Timing,
    commit_all,
    program,
    race,
    ratio,
    usage_of,
    write_files,
)
from benchmarks.workloads import FAMILIES, Workload

_COMMAND = ["changelint", "check", "--format=json"]
# It ends as the command does, without freeing each object.
_API = """
import changelint, os
for finding in changelint.check().findings:
    print(finding.rule, finding.message, flush=True)
os._exit(0)
"""
_EDITS = 20
# No line number or count in a message looks like it.
_FIRST = 70_000
# After an edit, a renderer runs again or the whole of a large unit is evaluated again. The server
# can then save only the start-up and the old side.
_RENDERED = ("helm", "kustomize")
_ONE_UNIT = ("terraform", "cloudformation", "pulumi", "nebari", "provider")


def measure(scratch: Path) -> Iterator[Row]:
    for name in os.environ.get("PLATFORMS", ",".join(FAMILIES)).split(","):
        make, noun, small, large = FAMILIES[name]
        for count in (small, large):
            is_whole = name in _RENDERED or (name in _ONE_UNIT and count == large)
            workload, folder = make(count, Random(SEED)), scratch / f"{name}-{count}"
            for row in _through_each(workload, folder, 0.5 if is_whole else 0.2):
                yield row._replace(name=f"{name}, {count:,} {noun}: {row.name}")


def _through_each(workload: Workload, folder: Path, edit_target: float) -> Iterator[Row]:
    write_files(folder, workload.files)
    commit_all(folder)
    steps = asyncio.run(type_edits(workload, folder, _EDITS))
    write_files(folder, {workload.file: workload.edited(_FIRST)})
    commands = _COMMAND, [sys.executable, "-c", _API], [*_COMMAND, workload.file]
    for command in commands:
        _require(workload, _FIRST, _reported(command, folder))
    whole, api, one_file = race(*commands, cwd=folder, rounds=(ROUNDS + 1) // 2, is_warm=True)
    yield ratio("the API / the command", api, whole, 1.1)
    yield ratio("edit to diagnostics / one file", slow_edit(steps), one_file, edit_target)
    yield ratio("server's start to diagnostics / one file", steps[0], one_file, None)


def _reported(command: list[str], folder: Path) -> list[str]:
    done = subprocess.run([program(command[0]), *command[1:]], cwd=folder, capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    if command[0] == sys.executable:
        return done.stdout.decode().splitlines()
    return ["{rule} {message}".format(**one) for one in json.loads(done.stdout)["findings"]]


def _require(workload: Workload, number: int, findings: list[str]) -> None:
    """Nothing may be fast by skipping the work, or by repeating its last answer."""
    expected = (one.startswith(workload.rule) and str(number) in one for one in findings)
    assert any(expected), f"{workload.file} got no {workload.rule}, but {findings}"


async def type_edits(workload: Workload, folder: Path, count: int) -> list[Timing]:
    """Starting the server and opening the file, then each edit. CPU times are running totals."""
    steps, start = [], time.perf_counter()
    async with Editor.started([folder]) as editor:
        for number in range(_FIRST, _FIRST + 1 + count):
            editor.type(folder / workload.file, workload.edited(number))
            found = await editor.diagnostics(folder / workload.file)
            steps.append(Timing(time.perf_counter() - start, *usage_of(editor.process_id)))
            _require(workload, number, [f"{one.code} {one.message}" for one in found])
            start = time.perf_counter()
    return steps


def slow_edit(steps: list[Timing]) -> Timing:
    """The 95th percentile of the edits' wall times, with their mean CPU time."""
    opening, *edits = steps
    wall = statistics.quantiles((edit.wall for edit in edits), n=20, method="inclusive")[-1]
    return Timing(wall, (edits[-1].cpu - opening.cpu) / len(edits), edits[-1].mebibytes)
