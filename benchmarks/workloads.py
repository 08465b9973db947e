"""For each platform, a seeded repository and an edit to it that has a known finding."""

import json
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks import cloudformation, custom_resources, nebari, provider, render, terraform
from benchmarks.manifests import manifests


class Workload(NamedTuple):
    files: dict[str, str]
    file: str
    # The edit puts `now` in the place of the first `was`. A `#` in it stands for the edit's number.
    was: str
    now: str
    # Reports the edit, and quotes its number.
    rule: str

    def edited(self, number: int) -> str:
        return self.files[self.file].replace(self.was, self.now.replace("#", str(number)), 1)


def kubernetes(count: int, chance: Random) -> Workload:
    files = manifests(count, chance.getrandbits(32))
    file = chance.choice([name for name in files if name.endswith("deployment.yaml")])
    selector = "    matchLabels:\n"
    return Workload(files, file, selector, f"{selector}      tier: t#\n", "core/immutable-changed")


def custom(count: int, chance: Random) -> Workload:
    kinds = count // 100 + 1
    files = {f"crds/{n}.yaml": custom_resources.definition(n) for n in range(kinds)}
    files |= {f"apps/{n // 50}/{n}.yaml": custom_resources.resource(n, kinds) for n in range(count)}
    number = chance.randrange(count)
    file = f"apps/{number // 50}/{number}.yaml"
    return Workload(files, file, "name0:", "name#:", "core/invalid-value")


def helm(count: int, chance: Random) -> Workload:
    files = {}
    for chart in (f"charts/chart-{number}" for number in range(count)):
        names = [f"part{number}" for number in range(chance.randint(3, 6))]
        files[f"{chart}/Chart.yaml"] = f"apiVersion: v2\nname: {chart[7:]}\nversion: 1.0.0\n"
        files[f"{chart}/values.yaml"] = "".join(f"{name}: {{app: {name}}}\n" for name in names)
        for name in names:
            template = render.WORKLOAD.replace("app: NAME", f"app: {{{{ .Values.{name}.app }}}} ")
            files[f"{chart}/templates/{name}.yaml"] = template.replace("NAME", name)
    file = f"charts/chart-{chance.randrange(count)}/values.yaml"
    return Workload(files, file, "app: part1", "app: edit-#", "core/immutable-changed")


def kustomize(count: int, chance: Random) -> Workload:
    files = {}
    for app in (f"app-{number}" for number in range(count)):
        names = [f"{app}-{number}" for number in range(chance.randint(3, 6))]
        files |= {f"{app}/base/{n}.yaml": render.WORKLOAD.replace("NAME", n) for n in names}
        listing = ", ".join(f"{name}.yaml" for name in names)
        files[f"{app}/base/kustomization.yaml"] = f"resources: [{listing}]\n"
        for stage in ("test", "live"):
            overlay = f"resources: [../base]\nnamespace: {stage}\ncommonLabels: {{tier: web}}\n"
            files[f"{app}/{stage}/kustomization.yaml"] = overlay
    file = f"app-{chance.randrange(count)}/live/kustomization.yaml"
    return Workload(files, file, "tier: web", "tier: edit-#", "core/immutable-changed")


def terraform_module(count: int, chance: Random) -> Workload:
    files = {"provider.tf": terraform.PROVIDER}
    for number in range(count):
        file = f"services_{chance.randrange(count // 10 + 1)}.tf"
        files[file] = files.get(file, "") + terraform.SERVICE.replace("NAME", f"service_{number}")
    return Workload(files, file, "/services/", "/edit-#/", "core/replaced")


def cloudformation_stack(count: int, chance: Random) -> Workload:
    services = (cloudformation.SERVICE.replace("#", str(number)) for number in range(count))
    files = {"stack.yaml": cloudformation.HEAD + "".join(services)}
    queue = f"-jobs-{chance.randrange(count)}\n"
    return Workload(files, "stack.yaml", queue, "-edit-#\n", "core/replaced")


_PULUMI_PACKAGE = {
    "name": "acme",
    "version": "1.0.0",
    "resources": {
        "acme:compute/pool:Pool": {
            "inputProperties": {
                "name": {"type": "string", "willReplaceOnChanges": True},
                "peer": {"type": "string"},
                "tags": {"type": "object", "additionalProperties": {"type": "string"}},
            }
        }
    },
}
_PULUMI_POOL = """\
  pool{0}:
    type: acme:compute:Pool
    properties:
      name: pool-{0}
      peer: {1}
      tags: {{team: platform, project: "${{pulumi.project}}"}}
    options:
      ignoreChanges: [tags.team]
"""


def pulumi(count: int, chance: Random) -> Workload:
    peers = ["none", *(f"${{pool{chance.randrange(n)}.id}}" for n in range(1, count))]
    pools = "".join(_PULUMI_POOL.format(*pool) for pool in enumerate(peers))
    files = {
        "changelint.yaml": "schemas: [acme.json]\n",
        "acme.json": json.dumps(_PULUMI_PACKAGE),
        "Pulumi.yaml": f"name: shop\nruntime: yaml\nresources:\n{pools}",
    }
    name = f"name: pool-{chance.randrange(count)}\n"
    return Workload(files, "Pulumi.yaml", name, "name: edit-#\n", "core/replaced")


_NEBARI_PROFILE = """\
    - display_name: Instance {0}
      description: With {1} cores
      kubespawner_override: {{cpu_limit: {1}, cpu_guarantee: 1, mem_limit: 8G, mem_guarantee: 4G}}
"""


def nebari_config(count: int, chance: Random) -> Workload:
    profiles = "".join(_NEBARI_PROFILE.format(n, chance.randint(1, 64)) for n in range(count))
    file = "nebari-config.yaml"
    files = {file: f"{nebari.CONFIG}profiles:\n  jupyterlab:\n{profiles}"}
    return Workload(files, file, "name: orchard", "name: edit#", "core/immutable-changed")


def provider_source(count: int, chance: Random) -> Workload:
    file = f"resource_{chance.randrange(count)}.go"
    field = f'"field_{chance.randrange(20)}"'
    return Workload(provider.generated(count), file, field, '"Edit#"', "provider-sdk/field-name")


_PLAIN_SCHEMA = {
    "properties": {
        "region": {"type": "string", "immutable": True},
        "queues": {
            "identity": ["name"],
            "items": {"required": ["name"], "properties": {"workers": {"type": "integer"}}},
        },
    }
}


def plain(count: int, chance: Random) -> Workload:
    files = {
        "changelint.yaml": "schemas: [{path: service.json, files: [services/**]}]\n",
        "service.json": json.dumps(_PLAIN_SCHEMA),
    }
    for number in range(count):
        queues = (f"  - name: q{n}\n    workers: {chance.randint(1, 99)}\n" for n in range(8))
        files[f"services/{number // 50}/{number}.yaml"] = f"region: eu\nqueues:\n{''.join(queues)}"
    file = chance.choice(list(files)[2:])
    return Workload(files, file, "region: eu", "region: edit-#", "core/immutable-changed")


class Family(NamedTuple):
    make: Callable[[int, Random], Workload]
    # What the sizes count.
    noun: str
    small: int
    large: int


FAMILIES = {
    "kubernetes": Family(kubernetes, "manifests", 5, 10_000),
    "custom": Family(custom, "resources", 5, 5_000),
    "helm": Family(helm, "charts", 1, 40),
    "kustomize": Family(kustomize, "bases", 1, 40),
    "terraform": Family(terraform_module, "services", 2, 200),
    "cloudformation": Family(cloudformation_stack, "services", 2, 120),
    "pulumi": Family(pulumi, "resources", 5, 500),
    "nebari": Family(nebari_config, "profiles", 2, 200),
    "provider": Family(provider_source, "resources", 2, 300),
    "plain": Family(plain, "files", 5, 5_000),
}
