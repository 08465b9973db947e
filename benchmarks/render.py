"""Checking a change to charts and overlays, against rendering both sides and nothing more."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, commit_all, program, race, ratio, write_files

TARGET = 1.3
RANDOM_SECRET = """\
apiVersion: v1
kind: Secret
metadata: {name: keys}
data: {password: {{ randAlphaNum 16 | b64enc }}}
"""
WORKLOAD = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: NAME}
spec:
  selector: {matchLabels: {app: NAME}}
  template:
    metadata: {labels: {app: NAME}}
    spec:
      containers:
        - {name: app, image: "app:1", ports: [containerPort: 8080]}
---
apiVersion: v1
kind: Service
metadata: {name: NAME}
spec: {selector: {app: NAME}, ports: [port: 8080]}
"""


def measure(scratch: Path) -> Iterator[Row]:
    for count, extra in ((1, ""), (40, ""), (40, RANDOM_SECRET)):
        folder = scratch / f"charts-{count}-{len(extra)}"
        names = _charts(folder, count, extra)
        label = f"changed charts{' with a random password' if extra else ''}: {count}"
        # Only a second render of each side shows which values are random.
        yield _compare(label, folder, "helm template", names * 2 if extra else names)
    for count in (1, 40):
        folder = scratch / f"overlays-{count}"
        names = _overlays(folder, count)
        yield _compare(f"overlays of a changed base: {count}", folder, "kustomize build", names)


def _compare(label: str, folder: Path, render: str, names: list[str]) -> Row:
    """The bare renders are both sides of each name, on all cores."""
    program(render.split()[0])
    sides = "".join(f"../{side}/{name}\n" for name in names for side in ("old", "new"))
    (folder / "renders").write_text(sides)
    bare = ["sh", "-c", f"xargs -P {os.cpu_count()} -n 1 {render} < ../renders"]
    ours, peer = race(["changelint", "check", "--changed"], bare, cwd=folder / "new")
    return ratio(f"{label} / bare renders", ours, peer, TARGET)


def _charts(folder: Path, count: int, extra: str) -> list[str]:
    names = [f"chart-{index}" for index in range(count)]
    (folder / "old").mkdir(parents=True)
    for name in names:
        create = [program("helm"), "create", name]
        subprocess.run(create, cwd=folder / "old", check=True, capture_output=True)
        write_files(folder / "old", {f"{name}/templates/secret.yaml": extra})
    _edit(folder, [f"{name}/values.yaml" for name in names], "replicaCount: 1", "replicaCount: 2")
    return names


def _overlays(folder: Path, count: int) -> list[str]:
    names = [f"overlays/{index}" for index in range(count)]
    base = {
        f"base/app-{index}.yaml": WORKLOAD.replace("NAME", f"app-{index}") for index in range(10)
    }
    listing = ", ".join(name.removeprefix("base/") for name in base)
    overlay = "resources: [../../base]\nnamespace: shop\nimages: [{name: app, newTag: '2'}]\n"
    files = base | {f"{name}/kustomization.yaml": overlay for name in names}
    write_files(folder / "old", files | {"base/kustomization.yaml": f"resources: [{listing}]\n"})
    _edit(folder, ["base/app-0.yaml"], "8080", "8081")
    return names


def _edit(folder: Path, names: list[str], before: str, after: str) -> None:
    new = shutil.copytree(folder / "old", folder / "new")
    commit_all(new)
    write_files(new, {name: (new / name).read_text().replace(before, after) for name in names})
