"""Checking a change to charts and overlays, against rendering both sides and nothing more."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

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
DEFINITION = """\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kindINDEXs.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: KindINDEX, plural: kindINDEXs}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
"""
# Public charts such as ingress-nginx's and Argo CD's hold 20 to 60 objects and 1,000 to 4,000
# lines of values. cert-manager's manifests are 50 objects in 1 MB, most of it definitions.
COMPONENTS = 16
DEFINITIONS = 4
FIELDS = 500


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
    folder = scratch / "large-chart"
    yield _compare("one chart of real size", folder, "helm template", _large_chart(folder))
    folder = scratch / "large-overlay"
    names = _overlays(folder, 1, COMPONENTS, DEFINITIONS)
    yield _compare("one overlay of real size", folder, "kustomize build", names)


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


def _large_chart(folder: Path) -> list[str]:
    """The templates of `helm create` for each component, which has its own values and helpers."""
    folder.mkdir()
    subprocess.run([program("helm"), "create", "seed"], cwd=folder, check=True, capture_output=True)
    seed = folder / "seed"
    files = {"Chart.yaml": (seed / "Chart.yaml").read_text(), "values.yaml": ""}
    for name in (f"part{index}" for index in range(COMPONENTS)):
        files["values.yaml"] += f"{name}:\n" + indent((seed / "values.yaml").read_text(), "  ")
        for template in (seed / "templates").glob("*.[yt]*l"):
            text = template.read_text().replace(".Values.", f".Values.{name}.")
            text = text.replace('"seed.', f'"{name}.').replace(".Chart.Name", f'"{name}"')
            files[f"templates/{name}/{template.name}"] = text
    write_files(folder / "old" / "suite", files)
    _edit(folder, ["suite/values.yaml"], "replicaCount: 1", "replicaCount: 2")
    return ["suite"]


def _definition(index: int) -> str:
    fields = "".join(
        f"            field{field}:\n              type: string\n              description: "
        f"{f'Field {field} of kind {index} says how the operator treats it. ' * 6}\n"
        for field in range(FIELDS)
    )
    return DEFINITION.replace("INDEX", str(index)) + fields


def _overlays(folder: Path, count: int, workloads: int = 10, definitions: int = 0) -> list[str]:
    names = [f"overlays/{index}" for index in range(count)]
    apps = (f"app-{index}" for index in range(workloads))
    base = {f"base/{app}.yaml": WORKLOAD.replace("NAME", app) for app in apps}
    base |= {f"base/crd-{index}.yaml": _definition(index) for index in range(definitions)}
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
