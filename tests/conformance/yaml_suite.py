"""`python tests/conformance/yaml_suite.py CHECKOUT`: the `data` branch of the YAML test suite.

Fails on a difference that has no explanation below.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from changelint.formats.documents import read_documents
from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.model.values import leaves, same

DIFFERENCES = {
    "refused: JSON has no key that is a list or a mapping": """
        4FJ6 6BFJ 6PBE 9MMW KK5P LX3P M2N8/01 M5DY Q9WF RZP5 SBG9 V9D5 X38W XW4D""",
    "refused by libyaml: an empty key, or an empty value with no space after it": """
        2JQS 4ABK 6M2F CFD4 FRK4 M2N8/00 NHX8 NKF9 S3PD SM9W/01 UKK6/00 WZ62""",
    "refused by libyaml: a key over several lines in a flow mapping": """
        4MUZ/00 4MUZ/01 4MUZ/02 5MUD 9SA2 K3WX NJ66 UT92 VJP3/01""",
    "refused by libyaml: a tab where a token or a block scalar starts": """
        6BCT 6CA3 96NN/00 96NN/01 A2M4 DK95/00 DK95/03 DK95/04 Q5MG R4YG Y79Y/001 Y79Y/010""",
    "refused by libyaml: an unknown directive, a bare document or an unindented block scalar": """
        2LFX 6LVF 7Z25 BEC7 DK3J FP8R HWV9 M7A3 MUS6/05 MUS6/06 QT73 W4TN""",
    "libyaml ends an anchor at punctuation, and takes ? in a flow collection as a key": """
        2SXE 652Z 8XYN HM87/01 JR7V W5VH Y2GN""",
    "libyaml adds no line break to a block scalar that ends the file in spaces": """
        JEF9/02 L24T/01""",
    "accepted by libyaml: loose comments, indentation, dashes and directives": """
        9C9N 9HCY 9JBA CVW2 DK95/01 EB22 G5U8 MUS6/00 MUS6/01 QB6E RHX7 S98Z SU5Z U99R X4QW
        Y79Y/003 YJV2""",
}
EXPLAINED = {name: reason for reason, names in DIFFERENCES.items() for name in names.split()}


def expected_values(text):
    decode, values = json.JSONDecoder().raw_decode, []
    while text := text.lstrip():
        value, end = decode(text)
        values.append(value)
        text = text[end:]
    return [value for value in values if value is not None]


def difference(case):
    try:
        documents = read_documents(Source("in.yaml", (case / "in.yaml").read_bytes()))
        for document in documents:
            for path, _ in leaves(document.value):
                document.locate(path)
    except ReadError as error:
        return "" if (case / "error").exists() else f"refused: {error.message}"
    if (case / "error").exists():
        return "accepted"
    values = [document.value for document in documents]
    if (case / "in.json").exists() and not same(
        values, expected_values((case / "in.json").read_text())
    ):
        return f"read as {values}"
    return ""


def main(checkout):
    counts = Counter()
    for case in sorted(path.parent for path in checkout.glob("[0-9A-Z]*/**/in.yaml")):
        name = case.relative_to(checkout).as_posix()
        if not (found := difference(case)):
            counts["agree"] += 1
        elif name in EXPLAINED:
            counts[EXPLAINED[name]] += 1
        else:
            counts["unexplained"] += 1
            print(name, found, repr((case / "in.yaml").read_text()[:70]))
    for reason, count in counts.most_common():
        print(f"{count:5} {reason}")
    return int(bool(counts["unexplained"] or not counts["agree"]))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
