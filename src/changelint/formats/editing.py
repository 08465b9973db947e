"""Edits to YAML and JSON that leave every other character as it is."""

import json
import re
from collections.abc import Sequence

from changelint.formats.dialects import GO_YAML, Dialect
from changelint.formats.nodes import Node
from changelint.model.findings import Edit
from changelint.model.text import Source
from changelint.model.values import Json

_PLAIN = re.compile(r"[\w/][\w./+-]*", re.ASCII)


def replace(source: Source, trail: Sequence[Node], value: Json, dialect: Dialect) -> list[Edit]:
    node = trail[-1]
    written = source.text[node.start : node.end].rstrip()
    # Others may depend on an anchor or a tag, and a block's comments would be lost.
    if not written or written[0] in "&!" or (node.children and written[0] not in "[{"):
        return []
    may_be_plain = not source.path.endswith(".json") and written[0] not in "\"'"
    is_plain = (
        type(value) is str
        and _PLAIN.fullmatch(value)
        and dialect.resolve(value) is value
        and GO_YAML.resolve(value) is value
    )
    text = value if may_be_plain and is_plain else json.dumps(value, ensure_ascii=False)
    return [Edit(source.span(node.start, node.start + len(written)).location, text)]


def remove(source: Source, trail: Sequence[Node]) -> list[Edit]:
    *_, parent, node = trail
    text = source.text
    start, end = _start(node), node.start + len(text[node.start : node.end].rstrip())
    if re.search(r"(?<!\S)&\S", text[start:end]):
        return []
    siblings = list(parent.children.values())
    place = siblings.index(node)
    if text[parent.start] in "[{":
        if place + 1 < len(siblings):
            end = _start(siblings[place + 1])
        elif place:
            start = siblings[place - 1].end
        return [Edit(source.span(start, end).location, "")]
    line_start = text.rfind("\n", 0, start) + 1
    before = text[line_start:start].strip()
    if len(siblings) == 1 and (node.key or before == "-"):
        # Nothing left would read as null.
        start, empty = (start, "{}") if node.key else (text.rindex("-", 0, start), "[]")
        indent = "  " if parent.key and not node.key else ""
        return [Edit(source.span(start, end).location, indent + empty)]
    if before == ("" if node.key else "-"):
        line_end = text.find("\n", end) + 1 or len(text)
        return [Edit(source.span(line_start, line_end).location, "")]
    if node.key and place + 1 < len(siblings):
        return [Edit(source.span(start, _start(siblings[place + 1])).location, "")]
    return []


def _start(node: Node) -> int:
    return node.key[0] if node.key else node.start
