"""Edits to YAML and JSON that leave every other character as it is."""

import json
import re
from collections.abc import Iterator, Sequence

from changelint.formats.dialects import GO_YAML, YAML_1_2, Dialect
from changelint.formats.nodes import Node
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.text import Source
from changelint.model.values import Json, entries

_PLAIN = r"(?a)[\w/][\w./+-]*|[A-Za-z][\w./+@-]*(?::[\w./+@-]+)+"


def replace(source: Source, trail: Sequence[Node], value: Json, dialect: Dialect) -> list[Edit]:
    node = trail[-1]
    written = source.text[node.start : node.end].rstrip()
    # Others may depend on a tag, and a block's comments would be lost.
    if not written or written[0] == "!" or (node.children and written[0] not in "[{"):
        return []
    may_be_plain = not source.path.endswith(".json") and written[0] not in "\"'"
    text = _spelt(value, dialect) if may_be_plain else json.dumps(value, ensure_ascii=False)
    if written[0] == "'" and type(value) is str and value.isprintable():
        text = "'" + value.replace("'", "''") + "'"
    return [Edit(source.span(node.start, node.start + len(written)).location, text)]


def insert(source: Source, holder: Node, steps: Path, value: Json, dialect: Dialect) -> list[Edit]:
    """A last entry or item for `holder`, in its own style, that leads down `steps` to `value`."""
    if any(type(step) is int for step in steps[1:]):
        return []
    for step in reversed(steps):
        value = [value] if type(step) is int else {step: value}
    text, position = source.text, holder.end
    last = max(holder.children.values(), key=lambda child: child.end, default=None)
    if text[holder.start] in "[{":
        spelt = json.dumps(value, ensure_ascii=False) if source.path.endswith(".json") else ""
        added, position = (spelt or _spelt(value, dialect))[1:-1], holder.start + 1
        if last and last.end > holder.start:
            before = text[text.rfind("\n", 0, _start(last)) + 1 : _start(last)]
            added, position = f",\n{before}{added}" if before.isspace() else f", {added}", last.end
        elif last:
            return []
        return [Edit(source.span(position).location, added)]
    if last is None or position <= holder.start or text[holder.start] == "!":
        return []
    indent = " " * (source.position(holder.start)[1] - 1)
    added = "".join(f"{indent}{line}\n" for line in block(value, dialect))
    if line_start := text.find("\n", position - 1) + 1:
        return [Edit(source.span(line_start).location, added)]
    # A line break after a block scalar that ends the file would become part of it.
    if re.search(r"(?m)(?<!\S)[|>][-+\d]*[ \t]*(?:#.*)?$", text[_start(last) :]):
        return []
    return [Edit(source.span(len(text)).location, f"\n{added[:-1]}")]


def block(value: Json, dialect: Dialect = YAML_1_2) -> Iterator[str]:
    """The lines of a mapping or a list in YAML's block style."""
    for step, child in entries(value):
        lead = "-" if type(step) is int else f"{_spelt(step, dialect)}:"
        lines = [f"  {line}" for line in block(child, dialect)]
        if not lines:
            yield f"{lead} {_spelt(child, dialect)}"
        elif type(step) is int:
            yield from (f"-{lines[0][1:]}", *lines[1:])
        else:
            yield from (lead, *lines)


def _spelt(value: Json, dialect: Dialect) -> str:
    """On one line of YAML, without quotes where every reader takes it for the same."""
    if type(value) is dict:
        pairs = (f"{_spelt(key, dialect)}: {_spelt(one, dialect)}" for key, one in value.items())
        return f"{{{', '.join(pairs)}}}"
    if type(value) is list:
        return f"[{', '.join(_spelt(item, dialect) for item in value)}]"
    is_plain = (
        type(value) is str
        and re.fullmatch(_PLAIN, value)
        and dialect.resolve(value) is value
        and GO_YAML.resolve(value) is value
    )
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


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
