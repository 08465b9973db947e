"""Parsing. Most of a provider is functions that no schema needs, so each waits until it runs.

A syntax tree is many times the size of its text. What outlives one is an offset, never a node.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import tree_sitter_go
from tree_sitter import Language, Node, Parser, Range

_GO = Language(tree_sitter_go.language())
# Since Go 1.26 `new` also takes a value, which the grammar refuses. Under another name of the same
# length it parses as a plain call.
NEW = "_nw"
_NEW_OF_VALUE = re.compile(rb"new\((?<![\w.]new\()(?![\[*]|(?:map|struct|chan|func|interface)\b)")
# The first line of a function as gofmt writes it. The group is the indent of its last line.
_SIGNATURE = rb"[^\n/`{]*+(?:\{\}[^\n/`{]*+)*+(?<= )\{\n"
_DECLARED = re.compile(rb"\nfunc ()" + _SIGNATURE)
_LITERAL = re.compile(rb"\n(\t++)(?:\w++: ++|return )func\(" + _SIGNATURE)
_FUNCTIONS = ("function_declaration", "method_declaration")
# Nothing reads rows and columns from the parser.
_NO_POINT = (0, 0)


class UnfollowableError(Exception):
    """The running function does something that the evaluator cannot follow."""


class Outline(NamedTuple):
    # Without most of the functions.
    root: Node
    # Where each function starts and ends.
    functions: list[tuple[int, int]]


def parsable(data: bytes) -> bytes:
    return _NEW_OF_VALUE.sub(f"{NEW}(".encode(), data)


def outline(data: bytes) -> Outline:
    skipped = [(head + 1, end + 1) for head, _, end in _functions(data, 0, len(data), _DECLARED)]
    root, skipped = _parse_around(data, 0, len(data), skipped)
    parsed = [node.byte_range for node in root.named_children if node.type in _FUNCTIONS]
    declared = [each for each in skipped if not _is_quoted(each[0], root)]
    return Outline(root, sorted(declared + parsed))


def _is_quoted(offset: int, root: Node) -> bool:
    """What looks like a function may be part of a string or a comment."""
    around = root.descendant_for_byte_range(offset, offset + 1)
    return around is not None and around != root


def parse_function(data: bytes, start: int, end: int) -> Node:
    """A declaration or a literal. The literals inside it may have empty bodies."""
    bodies = [each[1:] for each in _functions(data, start, end, _LITERAL)]
    root, _ = _parse_around(data, start, end, bodies)
    return root.descendant_for_byte_range(start, end) or root


def _parse_around(
    data: bytes, start: int, end: int, gaps: list[tuple[int, int]]
) -> tuple[Node, list[tuple[int, int]]]:
    """A stretch and the gaps that were left in it: none, if the layout may have misled."""
    edges = [start, *(edge for gap in gaps for edge in gap), end]
    root = _parse(data, zip(edges[::2], edges[1::2], strict=True))
    return (_parse(data, [(start, end)]), []) if gaps and syntax_error(root) else (root, gaps)


def _parse(data: bytes, parts: Iterable[tuple[int, int]]) -> Node:
    ranges = [Range(_NO_POINT, _NO_POINT, *part) for part in parts]
    return Parser(_GO, included_ranges=ranges).parse(data).root_node


def _functions(
    data: bytes, start: int, end: int, heads: re.Pattern[bytes]
) -> Iterator[tuple[int, int, int]]:
    """The head, body and closing brace of each, unless its true end may be hidden or missing."""
    while head := heads.search(data, start, end):
        start = data.find(b"\n" + head[1] + b"}", head.end() - 1, end)
        if start < 0:
            return
        body = data[head.end() - 1 : start]
        ends_in_text = body.count(b"`") % 2 or body.rfind(b"/*") > body.rfind(b"*/")
        if body and not ends_in_text and b"\nfunc " not in body:
            yield head.start(), head.end(), start + 1 + len(head[1])


def syntax_error(node: Node) -> Node | None:
    pending = [node] if node.has_error else []
    while pending:
        node = pending.pop()
        # The grammar wants a terminator before `)` that Go lets one leave out.
        if node.is_error or (node.is_missing and node.type != "source_file_token1"):
            return node
        pending += [child for child in reversed(node.children) if child.has_error]
    return None


def hiding_error(root: Node) -> Node | None:
    """A fault in a function stays there, unless it swallows the declarations after it."""
    written = [root] if root.is_error else root.children if root.has_error else []
    wide = (each for each in written if each.type not in _FUNCTIONS or "\nfunc " in text_of(each))
    return next(filter(None, map(syntax_error, wide)), None)


def text_of(node: Node) -> str:
    return (node.text or b"").decode()


def parts_of(node: Node | None) -> list[Node]:
    return [part for part in node.named_children if not part.is_extra] if node else []


def part_of(node: Node, name: str) -> Node:
    """A child that the grammar demands."""
    part = node.child_by_field_name(name)
    if part is None:
        raise UnfollowableError
    return part


def names_of(declaration: Node) -> list[Node]:
    return [name for name in declaration.children_by_field_name("name") if name.is_named]


def specs_of(declaration: Node) -> Iterator[Node]:
    """The entries of an `import`, `var`, `const` or `type`."""
    for part in parts_of(declaration):
        yield from parts_of(part) if part.type.endswith("_list") else [part]
