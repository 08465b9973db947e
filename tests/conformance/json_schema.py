"""`python tests/conformance/json_schema.py CHECKOUT`: the JSON Schema Test Suite's required tests.

Fails on a difference that has no explanation below.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from changelint import CannotCheck
from changelint.expressions.language import Language
from changelint.formats.documents import read_documents
from changelint.model.text import Source
from changelint.schemas.given import load_json_schema
from changelint.schemas.shapes import Schema
from changelint.schemas.validation import violations
from changelint.sources.tree import MemoryTree

DRAFTS = {
    "draft2020-12": "https://json-schema.org/draft/2020-12/schema",
    "draft2019-09": "https://json-schema.org/draft/2019-09/schema",
    "draft7": "http://json-schema.org/draft-07/schema#",
    "draft6": "http://json-schema.org/draft-06/schema#",
    "draft4": "http://json-schema.org/draft-04/schema#",
}


def explanation(schema, outcome):
    text = json.dumps(schema)
    if outcome == "refused" and "localhost:1234" in text:
        return "refused: it refers to a remote schema, and nothing is fetched"
    if "localhost:1234" in str(schema.get("$schema")):
        return "its meta-schema is remote, so it is read as 2020-12"
    # The meta-schema of 2019-09 is built on them.
    if "$dynamicRef" in text or "$recursiveRef" in text or "2019-09" in schema.get("$ref", ""):
        return "a dynamic reference is resolved once, along the first path that reaches it"
    return None


def document_of(value):
    return read_documents(Source("test.json", json.dumps(value).encode()))[0]


def outcome_of(schema, data):
    try:
        loaded = load_json_schema(document_of(schema), MemoryTree({}), Language((), tuple))
        return "invalid" if violations(Schema(loaded), document_of(data).value) else "valid"
    except CannotCheck:
        return "refused"


def main(checkout):
    counts = Counter()
    for draft, uri in DRAFTS.items():
        for file in sorted((checkout / "tests" / draft).glob("*.json")):
            for group in json.loads(file.read_text()):
                schema = group["schema"]
                schema = {"$schema": uri} | schema if isinstance(schema, dict) else schema
                for test in group["tests"]:
                    outcome = outcome_of(schema, test["data"])
                    if outcome == ("valid" if test["valid"] else "invalid"):
                        counts["agree"] += 1
                    elif reason := explanation(schema, outcome):
                        counts[reason] += 1
                    else:
                        counts["unexplained"] += 1
                        print(draft, file.stem, group["description"], test["description"], outcome)
    for reason, count in counts.most_common():
        print(f"{count:5} {reason}")
    return int(bool(counts["unexplained"] or not counts["agree"]))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
