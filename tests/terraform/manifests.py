"""Manifests, and what applying them through `kubernetes_manifest` comes to."""

from ruamel.yaml import YAML

from tests.terraform.transitions import HERE, Transition

POD = "{metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'nginx:1'%s}]%s}}"
WORKLOAD = "spec: {selector: {matchLabels: {app: web}}, template: %s%s}"
GROUPS = {
    "Deployment": "apps/",
    "DaemonSet": "apps/",
    "StatefulSet": "apps/",
    "Job": "batch/",
    "RoleBinding": "rbac.authorization.k8s.io/",
}


def recorded_manifests():
    entries = YAML(typ="safe").load(HERE / "manifests.yaml")
    return [
        Transition(name, _files(f"case-{number}", entry), entry["apply"])
        for number, (name, entry) in enumerate(entries.items())
    ]


def _files(name, entry):
    kind, more = entry["kind"], {key: f", {text}" for key, text in entry.items()}
    body = entry.get("body") or WORKLOAD % (
        POD % (more.get("container", ""), more.get("pod", "")),
        more.get("spec", ""),
    )
    metadata = more.get("metadata", "" if kind == "Namespace" else ", namespace: shop")
    header = f"apiVersion: {GROUPS.get(kind, '')}v1\nkind: {kind}\n"
    return {
        "object.txt": f"{header}metadata: {{name: {name}{metadata}}}\n{body}\n",
        "main.tf": (
            'locals {\n  object = yamldecode(file("object.txt"))\n}\n'
            'resource "kubernetes_manifest" "a" {\n'
            f"  manifest = {entry.get('manifest', 'local.object')}\n"
            f"  computed_fields = {entry.get('listed', 'null')}\n}}\n"
        ),
    }


def is_update(transition):
    return any("«" in text for text in transition.files.values())


def prediction(project, transition):
    for side in ("old", "new"):
        transition.write(side, project.root / side)
    base = ("--old", "old") if is_update(transition) else ("--no-base",)
    findings = project.report("new", *base)["findings"]
    effects = {finding["effect"] for finding in findings if finding["severity"] == "error"}
    return "fails" if effects - {"replaced"} else "settles"
