"""Timing commands against their peers in one run.

A benchmark is a module in this folder with a function `measure(scratch)` that yields `Row`s.
"""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ROUNDS = int(os.environ.get("ROUNDS", "7"))
SEED = int(os.environ.get("SEED", "1"))


class Timing(NamedTuple):
    wall: float
    cpu: float
    # Of the largest single process.
    mebibytes: float


class Row(NamedTuple):
    name: str
    value: float
    # The most that `value` may be; None for a figure without a target.
    target: float | None = None
    detail: str = ""


class MissingProgram(Exception):
    pass


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise MissingProgram(name)
    return path


def run_once(command: Sequence[str], cwd: Path, env: Mapping[str, str] | None = None) -> Timing:
    """Exit codes above 1 mean that the command did not do its work."""
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start = time.perf_counter()
    process = subprocess.Popen(
        [program(command[0]), *command[1:]], cwd=cwd, env=environment | dict(env or {}), **quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    return Timing(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def race(
    *commands: Sequence[str],
    cwd: Path,
    env: Mapping[str, str] | None = None,
    rounds: int = ROUNDS,
    is_warm: bool = False,
) -> list[Timing]:
    """The median of each command, run in turns after one round to warm the file cache."""
    turns = range(rounds if is_warm else rounds + 1)
    laps = [[run_once(command, cwd, env) for command in commands] for _ in turns][-rounds:]
    return [
        Timing(*map(statistics.median, zip(*timings, strict=True)))
        for timings in zip(*laps, strict=True)
    ]


def usage_of(process_id: int) -> tuple[float, float]:
    """A running process's CPU seconds, with those of its ended children, and resident MiB."""
    fields = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()
    ticks, pages = sum(map(int, fields[11:15])), int(fields[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def ratio(name: str, ours: Timing, peer: Timing, target: float | None) -> Row:
    detail = f"{ours.wall:.3f} s against {peer.wall:.3f} s; CPU {ours.cpu / peer.cpu:.2f}"
    return Row(name, ours.wall / peer.wall, target, detail)


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def commit_all(folder: Path) -> None:
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"]
    for step in (["init", "-qb", "main"], ["add", "-A"], ["commit", "-qm", "base"]):
        subprocess.run(["git", *identity, "-c", "gc.auto=0", *step], cwd=folder, check=True)
