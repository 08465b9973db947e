"""The main job against kubeconform and check-jsonschema, which get the same schemas as files."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, commit_all, program, race, ratio, write_files
from benchmarks.manifests import manifests
from changelint.schemas.catalog import bundled_exports

CHECK = ["changelint", "check", "--jobs=2"]


def peer_schemas(folder: Path) -> list[str]:
    """Write the schemas, and give the kubeconform command that reads them."""
    types = bundled_exports("kubernetes")[-1].types
    names = {key: "{2}-{1}.json".format(*["", *key.lower().split("/")][-3:]) for key in types}
    write_files(folder, {names[key]: json.dumps(types[key]) for key in types})
    location = f"{folder}/{{{{.ResourceKind}}}}-{{{{.ResourceAPIVersion}}}}.json"
    return ["kubeconform", "-strict", "-n", "2", "-schema-location", location]


def repository(folder: Path, files: dict[str, str]) -> Path:
    write_files(folder, files)
    commit_all(folder)
    return folder


def with_new_images(files: dict[str, str]) -> dict[str, str]:
    deployments = {name: text for name, text in files.items() if name.endswith("deployment.yaml")}
    return {name: re.sub(r"(image: .*)", r"\1-fix", text) for name, text in deployments.items()}


def measure(scratch: Path) -> Iterator[Row]:
    files = manifests(10_000)
    repo = repository(scratch / "repo", files)
    kubeconform = [*peer_schemas(scratch / "schemas"), "apps"]
    # Neither may be fast by skipping the work.
    assert "Valid: 10000," in _output([kubeconform[0], "-summary", *kubeconform[1:]], repo)
    assert "Checked 10,000 resources" in _output(CHECK, repo)

    ours, peer = race(CHECK, kubeconform, cwd=repo)
    yield ratio("10,000 manifests / kubeconform", ours, peer, 0.5)
    yield Row("10,000 manifests, MiB in the largest process", ours.mebibytes, 150)

    edited = dict(list(with_new_images(files).items())[::100][:20])
    write_files(repo, edited)
    ours, peer = race([*CHECK, "--changed"], kubeconform, cwd=repo)
    yield ratio("--changed, 20 of 10,000 / kubeconform on all", ours, peer, 0.2)

    # One that sets replicas, and so has the repository searched for its autoscaler.
    one = next(name for name, text in edited.items() if "replicas" in text)
    alone = repository(scratch / "alone", {one: files[one]})
    write_files(alone, {one: edited[one]})
    compact = bundled_exports("kubernetes")[-1].types["apps/v1/Deployment"]
    write_files(scratch, {"standalone.json": json.dumps(_standalone(compact, compact["$defs"]))})
    schemas = scratch / "standalone.json", scratch / "schemas" / "deployment-v1.json"
    validators = [["check-jsonschema", f"--schemafile={schema}", one] for schema in schemas]
    ours, usual, quickest = race([*CHECK, one], *validators, cwd=alone)
    yield ratio("one edited file / check-jsonschema", ours, usual, 0.2)
    yield ratio("one edited file / check-jsonschema on our export", ours, quickest, None)
    ours, usual = race([*CHECK, one], validators[0], cwd=repo)
    yield ratio("one edited file among 10,000 / check-jsonschema", ours, usual, None)


def _standalone(node, definitions):
    """With every reference written out, as in the schemas that are published for validators."""
    if type(node) is list:
        return [_standalone(item, definitions) for item in node]
    if type(node) is not dict:
        return node
    target = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else {}
    kept = {key: held for key, held in (target | node).items() if key not in ("$ref", "$defs")}
    return {key: _standalone(held, definitions) for key, held in kept.items()}


def _output(command: list[str], cwd: Path) -> str:
    command = [program(command[0]), *command[1:]]
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout
