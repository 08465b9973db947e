"""Running a renderer on a scratch copy of its input, so that it sees nothing else."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from tempfile import TemporaryDirectory
from threading import Timer
from typing import NamedTuple

from changelint import limits
from changelint.model.problems import CannotCheck

# These choose namespaces, plugins and clusters, none of which is to shape a check.
_FOREIGN_VARIABLES = ("HELM_", "KUSTOMIZE_", "KUBE")
_ISOLATION = {"KUBECONFIG": os.devnull, "GIT_ALLOW_PROTOCOL": "none", "HELM_NO_PLUGINS": "1"}
# A render is over in a moment, so most of Go's garbage need never be collected.
_TUNING = {"GOGC": "400"}


class Command(NamedTuple):
    arguments: Sequence[str]
    # All that the working folder holds.
    files: Mapping[str, bytes]


class Output(NamedTuple):
    text: bytes
    # Empty if the program succeeded.
    complaint: str


def find_program(name: str) -> str | None:
    return _which(name, os.environ.get("PATH"))


@lru_cache
def _which(name: str, search_path: str | None) -> str | None:
    found = shutil.which(name, path=search_path)
    return found and os.path.abspath(found)


def run_all(commands: Sequence[Command]) -> list[Output]:
    """Run the commands side by side."""
    deadline = time.monotonic() + limits.RENDER_SECONDS
    with ExitStack() as stack:
        started = [stack.enter_context(_started(command)) for command in commands]
        return [_finished(process, complaints, deadline) for process, complaints in started]


@contextmanager
def _started(command: Command) -> Iterator[tuple["subprocess.Popen[bytes]", str]]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_FOREIGN_VARIABLES)}
    with TemporaryDirectory(prefix="changelint-") as scratch:
        complaints = os.path.join(scratch, "stderr")
        try:
            _write(command.files, scratch)
            with open(complaints, "wb") as errors:
                process = subprocess.Popen(
                    command.arguments,
                    cwd=scratch,
                    env=_TUNING | inherited | _ISOLATION | {"HELM_PLUGINS": f"{scratch}/plugins"},
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                )
        except (OSError, ValueError) as error:
            raise CannotCheck(f"cannot run {command.arguments[0]}: {error}") from None
        with process:
            try:
                yield process, complaints
            finally:
                process.kill()


def _write(files: Mapping[str, bytes], scratch: str) -> None:
    for folder in {os.path.dirname(name) for name in files}:
        os.makedirs(os.path.join(scratch, folder), exist_ok=True)
    for name, data in files.items():
        with open(os.path.join(scratch, name), "wb", buffering=0) as file:
            file.write(data)


def _finished(process: "subprocess.Popen[bytes]", complaints: str, deadline: float) -> Output:
    assert process.stdout
    watchdog = Timer(max(deadline - time.monotonic(), 1), process.kill)
    watchdog.start()
    try:
        text = process.stdout.read(limits.FILE_BYTES + 1)
        if len(text) > limits.FILE_BYTES:
            return Output(b"", f"its output is over the limit of {limits.FILE_BYTES >> 20} MiB")
        if not process.wait():
            return Output(text, "")
    finally:
        watchdog.cancel()
        watchdog.join()
    if time.monotonic() >= deadline:
        return Output(b"", f"it took more than the limit of {limits.RENDER_SECONDS} seconds")
    with open(complaints, encoding="utf-8", errors="replace") as errors:
        complaint = errors.read()
    # The scratch folder's name means nothing to the reader.
    scratch = os.path.dirname(complaints)
    complaint = complaint.replace(f"{os.path.realpath(scratch)}/", "").replace(f"{scratch}/", "")
    return Output(text, complaint.strip() or f"it ended with status {process.returncode}")
