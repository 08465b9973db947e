"""Native syntax: bodies and blocks."""

from functools import partial

from tree_sitter import Node

from changelint.platforms.terraform.hcl.expressions import ExpressionBuilder
from changelint.platforms.terraform.hcl.grammar import parse
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Block,
    Body,
    Expression,
    File,
    HclSyntaxError,
    Place,
)

_END_OF_TEMPLATE = b"END_OF_TEMPLATE_0f3a9c"


def parse_file(file: File) -> Body:
    root = parse(file.text)
    for child in root.children:
        if child.type == "body":
            return _body(child, file, ExpressionBuilder(file.text))
        if child.type == "object":
            raise HclSyntaxError(
                "expected an argument or a block", child.start_byte, child.end_byte
            )
    return Body()


def parse_expression(text: str, place: tuple[int, int] = (0, 0)) -> Expression:
    """An expression that stood inside a string. All its parts get the string's `place`."""
    source = b"_ = (%s\n)" % text.encode()
    return ExpressionBuilder(source, place).build(_only_value(source, place))


def parse_template(text: str, place: tuple[int, int] = (0, 0)) -> Expression:
    """A template with no quotes around it: a template file, or a string in JSON syntax."""
    source = b"_ = <<%s\n%s\n%s\n" % (_END_OF_TEMPLATE, text.encode(), _END_OF_TEMPLATE)
    return ExpressionBuilder(source, place).bare_template(_only_value(source, place))


def _only_value(source: bytes, place: tuple[int, int]) -> Node:
    try:
        return parse(source).children[0].children[0].children[-1]
    except HclSyntaxError as error:
        raise HclSyntaxError(str(error), *place) from None


def _body(node: Node, file: File, builder: ExpressionBuilder) -> Body:
    body, previous_end = Body(), None
    for child in node.children:
        kind = child.type
        if kind == "comment":
            continue
        start, end = child.byte_range
        if previous_end is not None and file.text.find(b"\n", previous_end, start) < 0:
            raise HclSyntaxError("each argument and block needs a line of its own", start, end)
        previous_end = end
        if kind == "block":
            body.blocks.append(_block(child, file, builder))
            continue
        parts = child.children
        name = builder.text(parts[0])
        if name in body.attributes:
            raise HclSyntaxError(f"the argument {name} is set twice", *parts[0].byte_range)
        body.attributes[name] = Attribute(name, file, start, end, partial(builder.build, parts[-1]))
    return body


def _block(node: Node, file: File, builder: ExpressionBuilder) -> Block:
    words, body, header_end = [], None, 0
    for child in node.children:
        kind = child.type
        if kind == "body":
            body = _body(child, file, builder)
        elif kind in ("identifier", "string_lit"):
            words.append(builder.text(child).strip('"'))
            header_end = child.end_byte
    start, end = node.byte_range
    header = Place(file, start, header_end)
    return Block(words[0], words[1:], body or Body(), header, file.text[start:end])
