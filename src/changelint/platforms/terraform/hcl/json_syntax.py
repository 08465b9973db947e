"""JSON syntax, in which only a schema can tell a block from an argument."""

import json
import re
from collections.abc import Iterator

from changelint.platforms.terraform.hcl.expressions import parse_number
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Block,
    Body,
    Expression,
    File,
    HclSyntaxError,
    JsonString,
    Literal,
    Object,
    Place,
    Tuple,
)

# The blocks that the language itself puts in a body: the number of labels of each.
_LANGUAGE_BLOCKS = {
    "file": {
        **dict.fromkeys(("resource", "data", "ephemeral"), 2),
        **dict.fromkeys(("variable", "output", "module", "provider"), 1),
        **dict.fromkeys(("locals", "terraform", "moved", "removed", "import"), 0),
    },
    "terraform": {"required_providers": 0},
    "resource": {"lifecycle": 0, "connection": 0, "provisioner": 1, "dynamic": 1},
    "data": {"lifecycle": 0, "dynamic": 1},
    "module": {"lifecycle": 0},
    "removed": {"lifecycle": 0},
    "dynamic": {"content": 0},
    "content": {"dynamic": 1},
}
_TOKEN = re.compile(rb'"(?:[^"\\]|\\.)*"|[\[\]{}]|[^\s,:\[\]{}]+')


def parse_json_file(file: File, kind: str = "file") -> Body:
    try:
        json.loads(file.text)
    except json.JSONDecodeError as error:
        offset = len(error.doc[: error.pos].encode())
        raise HclSyntaxError(f"this is not valid JSON: {error.msg}", offset, offset) from None
    # A key may repeat, to give several blocks, so the document is read again token by token.
    tokens = _TOKEN.finditer(file.text)
    return _body(_value(next(tokens), tokens), kind, file)


def as_blocks(attribute: Attribute) -> list[Block]:
    """Read as blocks what the provider's schema says are blocks."""
    name = JsonString(attribute.start, attribute.start, attribute.name)
    return list(
        _blocks(attribute.name, [], 0, name, attribute.expression, attribute.file, "content")
    )


def _value(token: re.Match[bytes], rest: Iterator[re.Match[bytes]]) -> Expression:
    if token[0] in (b"[", b"{"):
        items = []
        while (inner := next(rest))[0] not in (b"]", b"}"):
            items.append(_value(inner, rest))
        if token[0] == b"[":
            return Tuple(token.start(), inner.end(), items)
        return Object(token.start(), inner.end(), list(zip(items[::2], items[1::2], strict=True)))
    value = json.loads(token[0], parse_float=parse_number)
    return JsonString(*token.span(), value) if type(value) is str else Literal(*token.span(), value)


def _members(value: Expression) -> Iterator[tuple[JsonString, Expression]]:
    for part in value.items if isinstance(value, Tuple) else [value]:
        if not isinstance(part, Object):
            raise HclSyntaxError("expected a JSON object", part.start, part.end)
        for key, member in part.items:
            if isinstance(key, JsonString) and key.value != "//":
                yield key, member


def _body(value: Expression, kind: str, file: File) -> Body:
    body, label_counts = Body(), _LANGUAGE_BLOCKS.get(kind, {})
    for key, member in _members(value):
        name = key.value
        if name in label_counts:
            body.blocks += _blocks(name, [], label_counts[name], key, member, file, name)
        else:
            body.attributes[name] = Attribute(name, file, key.start, member.end, member)
    return body


def _blocks(
    kind: str,
    labels: list[str],
    label_count: int,
    key: JsonString,
    value: Expression,
    file: File,
    body_kind: str,
) -> Iterator[Block]:
    if len(labels) < label_count:
        for label, member in _members(value):
            named = [*labels, label.value]
            yield from _blocks(kind, named, label_count, label, member, file, body_kind)
    elif not (isinstance(value, Literal) and value.value is None):
        for part in value.items if isinstance(value, Tuple) else [value]:
            header, text = Place(file, key.start, key.end), file.text[part.start : part.end]
            yield Block(kind, labels, _body(part, body_kind, file), header, text)
