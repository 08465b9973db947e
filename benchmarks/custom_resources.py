"""Custom resources against kubeconform, which gets their schemas ready-made and runs no CEL."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, race, ratio, write_files
from benchmarks.pipeline import CHECK, peer_schemas

HEAD = """\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: kind{number}s.example.com
spec:
  group: example.com
  scope: Namespaced
  names:
    kind: Kind{number}
    plural: kind{number}s
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            x-kubernetes-validations:
            - rule: self.size0 <= self.size1 || !has(self.name0)
            properties:
"""
FIELD = """\
              name{index}:
                description: |-
                  The name of part {index}. It is one of:
                  * a name that you choose, such as `main`;
                  * no name, which leaves the choice to the controller.
                type: string
                maxLength: 63
                pattern: ^[a-z][-a-z0-9]*$
              size{index}:
                description: The size of part {index}, in units.
                type: integer
                default: {index}
"""
FIELDS = 40


def definition(number: int) -> str:
    return HEAD.format(number=number) + "".join(FIELD.format(index=i) for i in range(FIELDS))


def resource(number: int, kinds: int) -> str:
    names = "".join(f"  name{index}: part-{number}-{index}\n" for index in range(12))
    head = f"apiVersion: example.com/v1\nkind: Kind{number % kinds}\n"
    return f"{head}metadata:\n  name: thing-{number}\nspec:\n  size1: {number}\n{names}"


def measure(scratch: Path) -> Iterator[Row]:
    kubeconform = peer_schemas(scratch / "schemas")
    for kinds, count in ((20, 10_000), (1_000, 3_000)):
        repo = scratch / f"repo{kinds}"
        write_files(repo, {f"crds/{number}.yaml": definition(number) for number in range(kinds)})
        write_files(repo, {f"apps/{n // 50}/{n}.yaml": resource(n, kinds) for n in range(count)})
        export = ["changelint", "schema", "export", "kubernetes", "crds", "-o", "../crds.json"]
        subprocess.run(export, cwd=repo, check=True)
        types = json.loads((scratch / "crds.json").read_text())["types"]
        files = {f"{key.split('/')[2].lower()}-v1.json": json.dumps(types[key]) for key in types}
        write_files(scratch / "schemas", files)
        name = f"{count:,} resources, {kinds:,} CRDs"
        ours, peer = race(CHECK, [*kubeconform, "."], cwd=repo)
        yield ratio(f"{name} among the files / kubeconform", ours, peer, 0.5)
        yield Row(f"{name}, MiB in the largest process", ours.mebibytes, 150)
        exported = [*CHECK, "apps", "--schema", "../crds.json"]
        ours, peer = race(exported, [*kubeconform, "apps"], cwd=repo)
        yield ratio(f"{name} exported / kubeconform", ours, peer, 0.5)
