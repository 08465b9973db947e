"""Compares our verdicts on custom resources with a real server's. See docs/custom-resources.md."""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from apiserver import api_server
from cluster import Cluster
from ruamel.yaml import YAML

FIELDS = Path(__file__).with_name("fields.yaml")
ABSENT = object()
CONSTRAINTS = {
    *("allOf", "anyOf", "oneOf", "not", "enum", "format", "pattern", "multipleOf", "minimum"),
    *("maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "maxItems"),
    *("minProperties", "maxProperties", "x-kubernetes-validations"),
}


def fields():
    for entry in json.loads(json.dumps(YAML(typ="safe").load(FIELDS))):
        ruled = [{"x-kubernetes-validations": [{"rule": rule}]} for rule in entry.get("rules", ())]
        for rules in ruled or [{}]:
            yield entry["schema"] | rules, [ABSENT, *entry["values"]]


def loosened(schema):
    """An earlier version of the schema, under which more could be stored."""
    loose = {keyword: held for keyword, held in schema.items() if keyword not in CONSTRAINTS}
    for keyword in ("items", "additionalProperties"):
        if type(schema.get(keyword)) is dict:
            loose[keyword] = loosened(schema[keyword])
    if "properties" in schema:
        loose["properties"] = {name: loosened(one) for name, one in schema["properties"].items()}
    return loose


def definition(group, schema, marker):
    """The `marker` field shows which version of the CRD the server is using."""
    spec = {"type": "object", "properties": {"it": schema, "kept": {"type": "boolean"}}}
    root = {"type": "object", "properties": {"spec": spec, marker: {"type": "boolean"}}}
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": root}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"things.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": "Thing", "plural": "things"},
            "versions": [version],
        },
    }


def thing(group, name, value):
    spec = {"kept": True} | ({} if value is ABSENT else {"it": value})
    return {"apiVersion": f"{group}/v1", "kind": "Thing", "metadata": {"name": name}, "spec": spec}


def install(cluster, group, schema, marker):
    crd = definition(group, schema, marker)
    refusal = cluster.create(crd)
    assert not refusal, refusal
    deadline = time.monotonic() + 30
    probe = thing(group, "probe", ABSENT) | {marker: True}
    while cluster.client.send("GET", f"/apis/{group}/v1")[0] != 200 or cluster.apply(probe)[1]:
        assert time.monotonic() < deadline, schema
        time.sleep(0.02)
    return crd


def ask_server():
    with api_server() as client:
        cluster = Cluster(client)
        for number, (schema, values) in enumerate(fields()):
            group = f"n{number}.example.com"
            install(cluster, group, loosened(schema), "earlier")
            olds = [thing(group, f"old{index}", value) for index, value in enumerate(values)]
            olds = [old for old in olds if not cluster.create(old)]
            crd = install(cluster, group, schema, "later")
            for old in (None, *olds):
                for value in values:
                    new = thing(group, old["metadata"]["name"] if old else "new", value)
                    yield {"crd": crd, "old": old, "new": new, "refusal": cluster.apply(new)[1]}
            client.send("DELETE", cluster.url(crd))


def check(records):
    """Our findings for each record, and the reasons for which it was left unchecked."""
    with tempfile.TemporaryDirectory() as folder:
        files = {f"crds/{one['crd']['metadata']['name']}.json": one["crd"] for one in records}
        for number, record in enumerate(records):
            files |= {f"{side}/envs/{number}/a.json": record[side] for side in ("old", "new")}
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            if content:
                Path(folder, name).write_text(json.dumps(content))
        options = ["new", "--old", "old", "--schema", "crds", "--format", "json"]
        command = [sys.executable, "-m", "changelint", "check", *options]
        done = subprocess.run(command, cwd=folder, capture_output=True)
    assert done.returncode < 2, done.stderr.decode()[:2000]
    report, said = json.loads(done.stdout), defaultdict(dict)
    for one in (*report["findings"], *report["unchecked"]):
        words = one.get("message") or one["reason"]
        said[int(one["file"].split("/")[2])][one.get("severity", "unchecked")] = words
    return [(record, said[number]) for number, record in enumerate(records)]


def outcome(record, said):
    gravest = next((level for level in ("error", "warning", "unchecked") if level in said), None)
    if record["refusal"]:
        return f"refused: {gravest or 'missed'}"
    return "accepted: false error" if gravest == "error" else f"accepted: {gravest or 'passed'}"


def main(kept=None):
    """`kept` names a file in which to keep the server's answers, or from which to reuse them."""
    is_kept = kept and Path(kept).exists()
    records = json.loads(Path(kept).read_text()) if is_kept else list(ask_server())
    if kept:
        Path(kept).write_text(json.dumps(records))
    tally = Counter()
    for record, said in check(records):
        tally[result := outcome(record, said)] += 1
        if result not in (
            "refused: error",
            "refused: warning",
            "accepted: passed",
            "accepted: warning",
        ):
            old, new = (record[side] and record[side]["spec"] for side in ("old", "new"))
            print(result, record["new"]["apiVersion"], old, "->", new, record["refusal"], said)
    print(f"{tally.total()} verdicts", dict(sorted(tally.items())))
    return bool(tally["accepted: false error"] or tally["refused: missed"] > tally.total() / 100)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
