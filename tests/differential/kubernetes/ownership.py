"""Compares our verdicts under --live with a real server's. See docs/ownership.md.

One manager applies an object, another changes it, and the first tries variants of its manifest.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from apiserver import api_server
from cluster import APPLY, Cluster
from custom_resources import install, thing
from mutations import REMOVED, Mutator, edited, starting_objects
from verdicts import definitions_of

from changelint.model.paths import overlap

MANAGER = "test"
GROUP = "owned.example.com"
# For each object: how many changes by the other manager, and how many variants after each.
CHANGES = 12
VARIANTS = 6
# The server takes updates of these that it would refuse to create.
UNVALIDATED = ("CertificateSigningRequest", "Event")
TEXT = {"type": "string"}
PAIR = {"type": "object", "properties": {"name": TEXT, "zone": TEXT | {"default": "a"}, "to": TEXT}}
MAP = {"type": "object", "additionalProperties": TEXT}
KEYED = {"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name", "zone"]}
CUSTOM = {
    "plain": ({"type": "array", "items": TEXT}, ["a"]),
    "set": ({"type": "array", "items": TEXT, "x-kubernetes-list-type": "set"}, ["a"]),
    "keyed": ({"type": "array", "items": PAIR | {"required": ["name"]}} | KEYED, [{"name": "a"}]),
    "loose": (MAP, {"a": "b"}),
    "frozen": (MAP | {"x-kubernetes-map-type": "atomic"}, {"a": "b"}),
    "pair": (PAIR | {"nullable": True}, {"name": "a"}),
    "free": ({"type": "object", "x-kubernetes-preserve-unknown-fields": True}, {"a": {"b": 1}}),
}
FREE_VALUES = [REMOVED, None, {}, {"b": 2}, {"c": 1}, [], [1], "flat"]


def custom_object(cluster):
    schema = {"type": "object", "properties": {name: one[0] for name, one in CUSTOM.items()}}
    crd = install(cluster, GROUP, schema, "marker")
    return crd, thing(GROUP, "main", {name: one[1] for name, one in CUSTOM.items()})


def mutants_of(manifest, mutator, chance):
    mutants = [(path, new) for path, _, new in mutator.mutate(manifest, chance)]
    if manifest["kind"] == "Thing":
        path = ("spec", "it", "free", "a")
        mutants += [(path, edited(manifest, path, value)) for value in FREE_VALUES]
    return mutants


def change_as_other(cluster, manifest, mutant, chance):
    """By a forced apply, or by an update as `kubectl edit` makes it."""
    url = f"{cluster.url(manifest)}?fieldManager="
    if chance.random() < 0.5:
        return cluster.client.send("PATCH", f"{url}other&force=true", mutant, APPLY)
    status, stored = cluster.client.send("PATCH", f"{url}{MANAGER}&dryRun=All", mutant, APPLY)
    if status >= 300:
        return status, stored
    stored["metadata"].pop("managedFields", None)
    return cluster.client.send("PUT", url + chance.choice(["other", MANAGER]), stored)


def try_object(cluster, manifest, status, mutants, chance):
    changes = len(mutants) if manifest["kind"] == "Thing" else min(CHANGES, len(mutants))
    for place, mutant in chance.sample(mutants, changes):
        cluster.create(manifest, status)
        code, live = change_as_other(cluster, manifest, mutant, chance)
        near = [new for path, new in mutants if overlap(path, place[:-1] or place)]
        variants = chance.sample(near, min(VARIANTS, len(near)))
        for new in [manifest, mutant, *variants] if code < 300 else ():
            url = f"{cluster.url(new)}?fieldManager={MANAGER}&dryRun=All&fieldValidation=Strict"
            code, answer = cluster.client.send("PATCH", url, new, APPLY)
            refusal = answer["message"] if code >= 300 else None
            yield {"old": manifest, "new": new, "live": live, "refusal": refusal, "code": code}
        cluster.delete(manifest)


def ask_server():
    with api_server() as client:
        cluster, chance = Cluster(client), random.Random(0)
        crd, custom = custom_object(cluster)
        root = crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
        kind = {"group": GROUP, "version": "v1", "kind": "Thing"}
        own = root | {"x-kubernetes-group-version-kind": [kind]}
        mutator = Mutator({"Thing": own} | definitions_of(client))
        objects = [(one.pop("status", None), one) for one in (*starting_objects(), custom)]
        for _, manifest in objects:
            mutator.learn(manifest)
        records = [
            record
            for status, manifest in objects
            for record in try_object(
                cluster, manifest, status, mutants_of(manifest, mutator, chance), chance
            )
        ]
        return {"crd": crd, "records": records}


def check(crd, records):
    """Our findings for each record. Each object gets a name of its own, so that none meet."""

    def numbered(manifest, number):
        return manifest | {"metadata": manifest["metadata"] | {"name": f"n{number}"}}

    files = {"crd.json": crd}
    for number, record in enumerate(records):
        files[f"live/{number}.json"] = numbered(record["live"], number)
        for side in ("old", "new"):
            files[f"{side}/envs/{number}/a.json"] = numbered(record[side], number)
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(json.dumps(content))
        options = f"new --old old --schema crd.json --live live --manager {MANAGER} --format json"
        command = [sys.executable, "-m", "changelint", "check", *options.split()]
        done = subprocess.run(command, cwd=folder, capture_output=True)
    assert done.returncode < 2, done.stderr.decode()[:2000]
    findings = defaultdict(list)
    for finding in json.loads(done.stdout)["findings"]:
        if finding["path"] != ["metadata", "name"]:
            findings[int(finding["file"].split("/")[2])].append(finding)
    return [(record, findings[number]) for number, record in enumerate(records)]


def outermost_fields(refusal):
    fields = set(re.findall(r"(?m)(?:^-|:) (\..*)$", refusal))
    return [one for one in fields if not any(one.startswith(f"{other}.") for other in fields)]


def outcome(record, findings):
    errors = [finding["effect"] for finding in findings if finding["severity"] == "error"]
    if record["code"] == 409 and "managedFields" not in record["live"]["metadata"]:
        return "conflict: unchecked"
    if record["code"] == 409:
        is_same = errors.count("conflict") == len(outermost_fields(record["refusal"]))
        return f"conflict: {'same' if is_same else 'other'} fields"
    if not record["refusal"] and errors and record["new"]["kind"] in UNVALIDATED:
        return "accepted: invalid, but not validated"
    if record["refusal"]:
        # The server may have refused the manifest before it looked for conflicts.
        return "refused for another reason"
    return "accepted: false error" if errors else "accepted: passed"


def main(kept=None):
    """`kept` names a file in which to keep the server's answers, or from which to reuse them."""
    answers = json.loads(Path(kept).read_text()) if kept and Path(kept).exists() else ask_server()
    if kept:
        Path(kept).write_text(json.dumps(answers))
    tally = Counter()
    for number, (record, findings) in enumerate(check(**answers)):
        tally[result := outcome(record, findings)] += 1
        if result in ("conflict: other fields", "accepted: false error"):
            ours = [one["message"] for one in findings if one["severity"] == "error"]
            print(result, number, record["new"]["kind"], repr(record["refusal"]), ours)
    print(f"{tally.total()} verdicts", dict(sorted(tally.items())))
    wrong = tally["conflict: other fields"]
    return bool(tally["accepted: false error"] or wrong > tally["conflict: same fields"] / 100)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
