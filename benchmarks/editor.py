"""From an edit to its diagnostics, on a 500-line manifest in a repository of 10,000 files."""

import asyncio
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import SEED, Row, commit_all, race, ratio, write_files
from benchmarks.interfaces import slow_edit, type_edits
from benchmarks.manifests import manifests
from benchmarks.workloads import Workload


class _WithImage(Workload):
    def edited(self, number: int) -> str:
        """The long part of the manifest changes too."""
        return re.sub(r"(image: .*:).*", rf"\g<1>v{number}", super().edited(number))


def measure(scratch: Path) -> Iterator[Row]:
    files = manifests(10_000, SEED)
    name = next(iter(files))
    settings = "".join(
        f'            - name: MORE_{n}\n              value: "{n}"\n' for n in range(228)
    )
    files[name] = files[name].replace("          env:\n", f"          env:\n{settings}")
    label = "\n      app.kubernetes.io/name: "
    workload = _WithImage(files, name, label, f"{label}edit-#-", "core/immutable-changed")
    write_files(scratch, files)
    commit_all(scratch)
    steps = asyncio.run(type_edits(workload, scratch, 1000))
    write_files(scratch, {name: workload.edited(0)})
    (command,) = race(["changelint", "check", name], cwd=scratch)
    yield ratio("edit to diagnostics / the command", slow_edit(steps), command, 0.2)
    early, late = steps[100].mebibytes, steps[1000].mebibytes
    yield Row("memory after 1,000 edits / after 100", late / early, 1.05, f"{late:.0f} MiB")
