"""A team's rules over 10,000 manifests: five against conftest, and a hundred against five.

changelint also validates every manifest and runs its built-in rules. conftest does neither.
"""

import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, program, race, ratio, write_files
from benchmarks.manifests import manifests

_PACK = Path(__file__).parent.parent / "examples/packs/folder"
_REGO = """\
package main

containers contains container if {
	input.kind in {"Deployment", "StatefulSet", "DaemonSet"}
	some container in input.spec.template.spec.containers
}

pinned(image) if {
	regex.match(":[^/]+$", image)
	not endswith(image, ":latest")
}

deny contains sprintf("%s may be another image tomorrow", [container.image]) if {
	some container in containers
	not pinned(container.image)
}

deny contains sprintf("%s is not from registry.example.com", [container.image]) if {
	some container in containers
	not startswith(container.image, "registry.example.com/")
}

deny contains sprintf("the container %s has no memory limit", [container.name]) if {
	some container in containers
	not container.resources.limits.memory
}

deny contains sprintf("the container %s may run as root", [container.name]) if {
	some container in containers
	not container.securityContext.runAsNonRoot
}

deny contains "the label app.kubernetes.io/part-of is missing" if {
	not input.metadata.labels["app.kubernetes.io/part-of"]
}
"""
# Each breaks one of the five rules.
_FAULTS = (
    ("\n          args:", ":latest\n          args:"),
    ("app\n          image: registry.example.com", "app\n          image: example.org"),
    ("limits:\n              memory", "limits:\n              ephemeral-storage"),
    ("runAsNonRoot: true", "runAsNonRoot: false"),
    ("app.kubernetes.io/part-of", "team"),
)
_CONTAINER = "spec.template.spec.containers[*]"
# A type, a path and a requirement. `{n}` makes each rule's expression its own.
_MORE = (
    ("Deployment", f"{_CONTAINER}.image", '!self.contains("/retired-{n}/")'),
    ("Deployment", f"{_CONTAINER}.env[*].name", 'self != "DEBUG_{n}"'),
    ("Deployment", f"{_CONTAINER}.ports[*].containerPort", "self != 20 + {n}"),
    ("Deployment", _CONTAINER, 'has(self.readinessProbe) || self.name == "sidecar-{n}"'),
    ("Deployment", f"{_CONTAINER}.args", 'self.all(arg, !arg.startsWith("--unsafe-{n}"))'),
    ("Deployment", "spec.replicas", "self <= 50 + {n}"),
    ("Deployment", "spec.template.spec", '!has(self.hostPID) || self.hostname == "node-{n}"'),
    ("Service", "spec.ports[*]", "self.port != 1000 + {n}"),
    ("Service", "spec", 'self.?type.orValue("") != "NodePort" || resource.name == "edge-{n}"'),
    ("Ingress", "spec.rules[*].host", '!self.endsWith(".zone-{n}.internal")'),
    ("ConfigMap", "data.*", '!self.contains("password{n}=")'),
    ("PersistentVolumeClaim", "spec.storageClassName", 'self != "legacy-{n}"'),
    ("CronJob", "spec.schedule", 'self != "{n} * * * *"'),
    ("*", "metadata.name", '!self.matches("^tmp{n}-")'),
    ("*", "metadata.namespace", 'self != "frozen-{n}"'),
    ("*", "metadata.labels", '!("deprecated-{n}" in self)'),
)
_RULE = """\
summary: Rule {n}
severity: error
match: {{platform: kubernetes, type: "{kind}"}}
at: {at}
require: {require}
message: ${{field}} breaks rule {n}
"""


def measure(scratch: Path) -> Iterator[Row]:
    write_files(scratch, _with_faults(manifests(10_000)) | _more_rules(95))
    write_files(scratch, {"rego/main.rego": _REGO})
    five = ["changelint", "check", "apps", "--pack", str(_PACK), "--format", "json"]
    hundred = [*five, "--pack", "more"]
    conftest = ["conftest", "test", "apps", "--policy", "rego", "--output", "json"]
    found = _require_agreement(five, hundred, conftest, scratch)
    ours, many, peer = race(five, hundred, conftest, cwd=scratch)
    yield ratio(f"five rules, {found} findings, against conftest", ours, peer, 0.25)
    yield ratio("100 rules against five", many, ours, 2)


def _with_faults(files: dict[str, str]) -> dict[str, str]:
    """In one Deployment of thirty."""
    chance = random.Random(1)
    for name, text in files.items():
        if name.endswith("deployment.yaml") and chance.random() < 1 / 30:
            files[name] = text.replace(*chance.choice(_FAULTS))
    return files


def _more_rules(count: int) -> dict[str, str]:
    files = {"more/pack.yaml": "{name: more, version: 1}"}
    for n in range(count):
        kind, at, require = _MORE[n % len(_MORE)]
        text = _RULE.format(n=n, kind=kind, at=at, require=json.dumps(require.format(n=n)))
        files[f"more/rule-{n}.yaml"] = text
    return files


def _require_agreement(five: list[str], hundred: list[str], peer: list[str], cwd: Path) -> int:
    def output(command: list[str]):
        run = [program(command[0]), *command[1:]]
        return json.loads(subprocess.run(run, cwd=cwd, capture_output=True, check=False).stdout)

    theirs = {(r["filename"], f["msg"]) for r in output(peer) for f in r.get("failures", ())}
    for command in (five, hundred):
        ours = {(finding["file"], finding["message"]) for finding in output(command)["findings"]}
        if not ours or ours != theirs:
            raise AssertionError(f"the tools disagree on {sorted(ours ^ theirs)[:3]}")
    return len(theirs)
