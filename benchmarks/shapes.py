"""Unkind shapes of the main job, its growth, and the Python API."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, program, race, ratio, write_files
from benchmarks.manifests import manifests
from benchmarks.pipeline import CHECK, peer_schemas, repository

_THROUGH_API = "import changelint; assert changelint.check().summary.resources == 10_000"


def measure(scratch: Path) -> Iterator[Row]:
    # Another seed than the one that was profiled.
    files = manifests(10_000, seed=2)
    repo = repository(scratch / "repo", files)
    kubeconform = [*peer_schemas(scratch / "schemas"), "apps"]
    ours, api, peer = race(CHECK, [sys.executable, "-c", _THROUGH_API], kubeconform, cwd=repo)
    yield ratio("10,000 manifests through the API / kubeconform", api, peer, 0.5)

    labelled = {
        n: text.replace("  labels:\n", "  labels:\n    tier: web\n", 1) for n, text in files.items()
    }
    write_files(repo, labelled)
    yield ratio(
        "every file changed / kubeconform on one side", *race(CHECK, kubeconform, cwd=repo), None
    )

    invalid = {n: re.sub(r"  labels:", "  lables:", files[n], count=1) for n in list(files)[::10]}
    broken = repository(scratch / "broken", files | invalid)
    yield ratio("one file in ten invalid / kubeconform", *race(CHECK, kubeconform, cwd=broken), 0.5)

    stream = repository(
        scratch / "stream", {"apps/all.yaml": "---\n".join(manifests(33_500, seed=3).values())}
    )
    timings = race(CHECK, kubeconform, cwd=stream, rounds=3)
    yield ratio("one 20 MB stream / kubeconform", *timings, 0.5)
    yield Row("one 20 MB stream, MiB", timings[0].mebibytes)
    for folder in (repo, broken, stream):
        shutil.rmtree(folder)

    large = repository(scratch / "large", manifests(100_000, seed=2))
    yield ratio("100,000 manifests / 10,000", race(CHECK, cwd=large, rounds=3)[0], ours, 11)
    yield Row("100,000 manifests, MiB in all processes", _peak_mebibytes(CHECK, large), 500)


def _peak_mebibytes(command: list[str], cwd: Path) -> float:
    """Resident sets summed, so the pages that workers share count once for each."""
    process = subprocess.Popen(
        [program(command[0]), *command[1:]], cwd=cwd, stdout=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        children = _read(f"/proc/{process.pid}/task/{process.pid}/children").split()
        statuses = "".join(_read(f"/proc/{one}/status") for one in (process.pid, *children))
        peak = max(peak, sum(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses))))
        time.sleep(0.02)
    return peak / 1024


def _read(path: str) -> str:
    try:
        return Path(path).read_text()
    except OSError:
        return ""
