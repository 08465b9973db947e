"""Every platform, small and large, through the command, the API and the language server.

PLATFORMS names some of the families, with commas between them. SEED chooses other inputs.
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
    opening, edit = asyncio.run(_type(workload, folder))
    write_files(folder, {workload.file: workload.edited(_FIRST)})
    commands = _COMMAND, [sys.executable, "-c", _API], [*_COMMAND, workload.file]
    for command in commands:
        _require(workload, _FIRST, _reported(command, folder))
    whole, api, one_file = race(*commands, cwd=folder, rounds=(ROUNDS + 1) // 2, is_warm=True)
    yield ratio("the API / the command", api, whole, 1.1)
    yield ratio("edit to diagnostics / one file", edit, one_file, edit_target)
    yield ratio("server's start to diagnostics / one file", opening, one_file, None)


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


async def _type(workload: Workload, folder: Path) -> tuple[Timing, Timing]:
    """Starting the server and opening the file; and an edit's 95th percentile, and mean CPU."""
    walls, usages, start = [], [], time.perf_counter()
    async with Editor.started([folder]) as editor:
        for number in range(_FIRST, _FIRST + 1 + _EDITS):
            editor.type(folder / workload.file, workload.edited(number))
            found = await editor.diagnostics(folder / workload.file)
            walls.append(time.perf_counter() - start)
            usages.append(usage_of(editor.process_id))
            _require(workload, number, [f"{one.code} {one.message}" for one in found])
            start = time.perf_counter()
    slow = statistics.quantiles(walls[1:], n=20, method="inclusive")[-1]
    (before, _), (after, mebibytes) = usages[0], usages[-1]
    return Timing(walls[0], *usages[0]), Timing(slow, (after - before) / _EDITS, mebibytes)
