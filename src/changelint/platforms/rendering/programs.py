"""Running a renderer on a scratch copy of its input, so that it sees nothing else."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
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
_TUNING = {"GOGC": "400", "GOMEMLIMIT": str(limits.RENDER_BYTES // 2)}
# On a disk, removing the scratch copy of a large chart takes as long as rendering it.
_IN_MEMORY = "/dev/shm"
_COMPLAINT_CHARACTERS = 1 << 20
_TOO_LARGE = f"is over the limit of {limits.FILE_BYTES >> 20} MiB"
_OUT_OF_MEMORY = ("runtime: out of memory", "fatal error: out of memory", "cannot allocate memory")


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


def run_all(
    commands: Sequence[Command], meanwhile: Sequence[Callable[[], None]] = ()
) -> list[Output]:
    """Run the commands side by side, and beside them our own work that needs no output."""
    if any(sum(map(len, command.files.values())) > limits.FILE_BYTES for command in commands):
        return [Output(b"", f"its input {_TOO_LARGE}")] * len(commands)
    with ExitStack() as stack:
        started = [stack.enter_context(_started(command)) for command in commands]
        for work in meanwhile:
            work()
        deadline = time.monotonic() + limits.RENDER_SECONDS
        return [_finished(process, complaints, deadline) for process, complaints in started]


@contextmanager
def _started(command: Command) -> Iterator[tuple["subprocess.Popen[bytes]", str]]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_FOREIGN_VARIABLES)}
    with TemporaryDirectory(prefix="changelint-", dir=_scratch_home(command)) as scratch:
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
                _cap_memory(process.pid)
                yield process, complaints
            finally:
                process.kill()


def _scratch_home(command: Command) -> str | None:
    if "TMPDIR" in os.environ or not os.access(_IN_MEMORY, os.W_OK):
        return None
    # Other renders need room too, and a container has little.
    needed = sum(len(data) + 4096 for data in command.files.values())
    return _IN_MEMORY if shutil.disk_usage(_IN_MEMORY).free > 64 * needed else None


def _cap_memory(process: int) -> None:
    if sys.platform == "linux":
        import resource

        # It may have ended, or be under a lower cap already.
        with suppress(OSError):
            resource.prlimit(process, resource.RLIMIT_DATA, (limits.RENDER_BYTES,) * 2)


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
            return Output(b"", f"its output {_TOO_LARGE}")
        if not process.wait():
            return Output(text, "")
    finally:
        watchdog.cancel()
        watchdog.join()
    if time.monotonic() >= deadline:
        return Output(b"", f"it took more than the limit of {limits.RENDER_SECONDS} seconds")
    with open(complaints, encoding="utf-8", errors="replace") as errors:
        complaint = errors.read(_COMPLAINT_CHARACTERS)
    if any(words in complaint for words in _OUT_OF_MEMORY):
        return Output(
            b"", f"it needs more memory than the limit of {limits.RENDER_BYTES >> 30} GiB"
        )
    # The scratch folder's name means nothing to the reader.
    scratch = os.path.dirname(complaints)
    complaint = complaint.replace(f"{os.path.realpath(scratch)}/", "").replace(f"{scratch}/", "")
    return Output(text, complaint.strip() or f"it ended with status {process.returncode}")
