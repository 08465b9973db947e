"""From an edit to its diagnostics, on a 500-line manifest in a repository of 10,000 files."""

import asyncio
import re
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.editor_client import Editor
from benchmarks.harness import Row, commit_all, race, usage_of, write_files
from benchmarks.manifests import manifests

_EDITS = 1000


def measure(scratch: Path) -> Iterator[Row]:
    files = manifests(10_000)
    name = next(iter(files))
    settings = "".join(
        f'            - name: MORE_{n}\n              value: "{n}"\n' for n in range(228)
    )
    files[name] = files[name].replace("          env:\n", f"          env:\n{settings}")
    write_files(scratch, files)
    commit_all(scratch)
    seconds, mebibytes = asyncio.run(_type(scratch, scratch / name, files[name]))
    (scratch / name).write_text(_edited(files[name], 0))
    (command,) = race(["changelint", "check", name], cwd=scratch)
    slow = statistics.quantiles(seconds, n=20)[-1]
    detail = f"{slow * 1000:.1f} ms against {command.wall * 1000:.0f} ms"
    yield Row(
        "edit to diagnostics, 95th percentile / the command", slow / command.wall, 0.2, detail
    )
    early, late = mebibytes[_EDITS // 10], mebibytes[-1]
    yield Row("memory after 1,000 edits / after 100", late / early, 1.05, f"{late:.0f} MiB")


def _edited(text: str, number: int) -> str:
    """With a new selector, so that there is an error to locate, and a new image."""
    text = re.sub(r"(?m)^( {6,8}app.kubernetes.io/name: ).*", rf"\g<1>edit-{number}", text)
    return re.sub(r"(image: .*:).*", rf"\g<1>v{number}", text)


async def _type(folder: Path, file: Path, text: str) -> tuple[list[float], list[float]]:
    seconds, mebibytes = [], []
    async with Editor.started([folder]) as editor:
        editor.type(file, text)
        await editor.diagnostics(file)
        for number in range(_EDITS):
            start = time.perf_counter()
            editor.type(file, _edited(text, number))
            found = await editor.diagnostics(file)
            seconds.append(time.perf_counter() - start)
            assert any(f"edit-{number}" in diagnostic.message for diagnostic in found)
            mebibytes.append(usage_of(editor.process_id)[1])
    return seconds, mebibytes
