"""tree-sitter's HCL grammar, and where a text breaks it."""

import re
from itertools import pairwise

import tree_sitter_hcl
from tree_sitter import Language, Node, Parser

from changelint.platforms.terraform.hcl.syntax import HclSyntaxError

_HCL = Language(tree_sitter_hcl.language())
# Valid HCL that the grammar misreads. Each is masked by text of the same length, for the parser
# alone: values are always read from the text as it was written.
_SIGNS_BEFORE_ESCAPE = rb"(?<![$%])([$%]+)(\$\$\{|%%\{)"
_BARE_EXPONENT = rb"(?<![\w.-])\d+[eE][+-]?\d+\b"
_KEY_READ_AS_CALL = rb"(?m)^([ \t]*)\((.*?)\)(?=[ \t]*=(?![=>]))"
_KEY_READ_AS_SUBTRACTION = rb"(?m)^([ \t]*)-(?=\d+[ \t]*=(?![=>]))"

_HEREDOC_COMMENT_OR_ITEM = (
    rb"(?ms)<<-?(?P<marker>[\w-]+)\n.*?(?:^[ \t]*(?P=marker)$|\Z)"
    rb"|^[ \t]*/\*.*?(?:\*/|\Z)"
    rb"|^(?P<indent>[ \t]*)(?=[A-Za-z_])"
)
_BLOCK_HEADER = rb"[ \t]*[\w-]+[^=\n{]*\{[ \t]*(?:(?:#|//)[^\n]*)?\n"
_READABLE = ("body", "attribute", "block", "comment", "identifier", "=")


def _parser() -> Parser:
    """A new one each time, since threads cannot share it."""
    return Parser(_HCL)


def _tree(text: bytes) -> Node:
    if b"$$${" in text or b"%%%{" in text:
        text = re.sub(_SIGNS_BEFORE_ESCAPE, lambda signs: b"_" * len(signs[1]) + signs[2], text)
    root = _parser().parse(text + b"\n").root_node
    if not root.has_error:
        return root
    masked = re.sub(_BARE_EXPONENT, lambda number: b"0" * len(number[0]), text)
    masked = re.sub(_KEY_READ_AS_CALL, rb"\1 \2 ", masked)
    masked = re.sub(_KEY_READ_AS_SUBTRACTION, rb"\g<1>0", masked)
    return _parser().parse(masked + b"\n").root_node


def parse(text: bytes) -> Node:
    root = _tree(text)
    if root.has_error:
        raise _error_between(text, 0, len(text)) or _first_error(root, 0, len(text))
    return root


def _error_between(text: bytes, start: int, end: int) -> HclSyntaxError | None:
    """The parser's recovery can blame a line far from the fault. So the arguments and blocks,
    told apart by their indentation, are parsed one by one."""
    found = re.compile(_HEREDOC_COMMENT_OR_ITEM).finditer(text, start, end)
    lines = [(len(line["indent"]), line.start()) for line in found if line["indent"] is not None]
    starts = [offset for depth, offset in lines if depth <= lines[0][0]]
    for first, after in pairwise([*starts, end]):
        item = text[first:after].rstrip()
        if not (root := _tree(item)).has_error:
            continue
        if header := re.match(_BLOCK_HEADER, item):
            indent = re.escape(item[: len(item) - len(item.lstrip())])
            closer = re.search(rb"(?m)^%s\}" % indent, item)
            inner_end = first + (closer.start() if closer else len(item))
            if inner := _error_between(text, first + header.end(), inner_end):
                return inner
            if not closer:
                opener = first + header[0].index(b"{")
                return HclSyntaxError("this { is never closed", opener, opener + 1)
        return _first_error(root, first, first + len(item))
    return None


def _first_error(node: Node, start: int, end: int) -> HclSyntaxError:
    while broken := next((child for child in node.children if child.has_error), None):
        node = broken
    message = "this is not valid HCL; look for a missing value, quote, comma or bracket"
    if node.is_missing and node.type in ")]}":
        message = f"expected {node.type}"
    # An error node begins with whatever could still be read.
    unread = next((child for child in node.children if child.type not in _READABLE), node)
    offset = min(start + unread.start_byte, end)
    return HclSyntaxError(message, offset, offset)
