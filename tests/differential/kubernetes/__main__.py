"""Compares changelint's verdicts with those of a real API server. See docs/kubernetes.md."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from verdicts import ask_server

from changelint.model.paths import overlap

LEAST_AGREEMENT = 0.99
BATCH = 4000
LENIENT = "accepted update to what cannot be created"
# Many refusals depend on the cluster or are unlikely, and what cannot be created is invalid.
ONLY_COUNTED = ("refused creation", LENIENT)


def check(records):
    """Our findings for each record. Each is an environment of its own, so that none meet."""
    with tempfile.TemporaryDirectory() as folder:
        for side in ("old", "new"):
            for number, record in enumerate(records):
                file = Path(folder, side, "envs", str(number), "object.json")
                file.parent.mkdir(parents=True)
                if side in record:
                    file.write_text(json.dumps(record[side]))
        options = ["--enable", "kubernetes/stored-differently"] * ("old" not in records[0])
        command = [sys.executable, "-m", "changelint", "check", "new", "--old", "old", *options]
        done = subprocess.run([*command, "--format", "json"], cwd=folder, capture_output=True)
    assert done.returncode < 2, done.stderr.decode()[:2000]
    findings = defaultdict(list)
    for finding in json.loads(done.stdout)["findings"]:
        findings[int(finding["file"].split("/")[2])].append(finding)
    return [(record, findings[number]) for number, record in enumerate(records)]


def rewritten(written, stored, path=()):
    """The paths of the written values that the server gives back otherwise."""
    if type(written) is dict and type(stored) is dict:
        for key, value in written.items():
            yield from rewritten(value, stored.get(key, ...), (*path, key))
    elif type(written) is list and type(stored) is list and len(stored) == len(written):
        for index, item in enumerate(written):
            yield from rewritten(item, stored[index], (*path, index))
    elif written != stored:
        yield path


def outcomes(record, findings):
    """(what was asked, how it came out, whether that agrees with the server)."""
    refusals = {f["severity"] for f in findings if f["effect"] in ("rejected", "invalid")}
    asked = "update" if "old" in record else "creation"
    if record.get("invalid"):
        yield LENIENT, "error" if "error" in refusals else "passed", "error" not in refusals
    elif not record["refusal"]:
        said = "false error" if "error" in refusals else "warned" if refusals else "passed"
        yield f"accepted {asked}", said, said != "false error"
    else:
        said = "error" if "error" in refusals else "warned" if refusals else "missed"
        yield f"refused {asked}", said, said != "missed"
    if record.get("stored"):
        theirs = list(rewritten(record["new"], record["stored"]))
        ours = [tuple(f["path"]) for f in findings if f["effect"] == "drift"]
        missed = any(not any(overlap(path, other) for other in ours) for path in theirs)
        extra = any(not any(overlap(path, other) for other in theirs) for path in ours)
        said = "missed" if missed else "false warning" if extra else "same"
        yield "stored form", said, said == "same"


def load_records(options):
    if options.verdicts and options.verdicts.exists():
        kept = json.loads(options.verdicts.read_text())
        return [one for one in kept if not options.kinds or one["new"]["kind"] in options.kinds]
    records = list(ask_server(options.kinds, options.seed))
    if options.verdicts:
        options.verdicts.write_text(json.dumps(records))
    return records


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help="default: all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--verdicts", type=Path, help="keep the server's answers here, or reuse them"
    )
    options = parser.parse_args()
    records = load_records(options)
    tally, agreed = defaultdict(Counter), Counter()
    for is_update in (False, True):
        chosen = [record for record in records if ("old" in record) == is_update]
        for start in range(0, len(chosen), BATCH):
            for record, findings in check(chosen[start : start + BATCH]):
                for asked, said, agrees in outcomes(record, findings):
                    tally[asked][said] += 1
                    agreed[asked] += agrees
                    if not agrees and asked not in ONLY_COUNTED:
                        describe(f"{asked}, {said}", record, findings)
    for asked, counts in sorted(tally.items()):
        print(f"{asked}: {agreed[asked] / counts.total():.2%} of {counts.total()}", dict(counts))
    tally = {asked: counts for asked, counts in tally.items() if asked not in ONLY_COUNTED}
    is_close = all(agreed[asked] >= LEAST_AGREEMENT * n.total() for asked, n in tally.items())
    return not is_close or any(counts["false error"] for counts in tally.values())


def describe(outcome, record, findings):
    name = f"{record['new']['kind']} {record['new']['metadata']['name']}"
    words = record["refusal"] or "; ".join(finding["message"] for finding in findings)
    print(f"{outcome}: {name}: {record['edit'][:200]} | {' '.join(words.split())[:200]}")


if __name__ == "__main__":
    sys.exit(main())
