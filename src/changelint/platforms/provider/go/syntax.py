"""Parsing. Most of a provider is functions that no schema needs, so their bodies wait."""

import re
from collections.abc import Iterable, Iterator

import tree_sitter_go
from tree_sitter import Language, Node, Parser, Range

_GO = Language(tree_sitter_go.language())
# Since Go 1.26 `new` also takes a value, which the grammar refuses. Under another name of the same
# length it parses as a plain call.
NEW = "_nw"
_NEW_OF_VALUE = re.compile(rb"new\((?<![\w.]new\()(?![\[*]|(?:map|struct|chan|func|interface)\b)")
# The first line of a function as gofmt writes it. The group is the indent of its last line.
_SIGNATURE = rb"(?:[^\n/`{]|\{\})*+(?<= )\{\r?\n"
_DECLARED = re.compile(rb"\nfunc ()" + _SIGNATURE)
_LITERAL = re.compile(rb"\n(\t++)(?:\w++: ++|return )func\(" + _SIGNATURE)
# Nothing reads rows and columns from the parser.
_NO_POINT = (0, 0)


class Syntax:
    """One file. The functions in `root` may have empty bodies, which `whole` fills in."""

    def __init__(self, text: str) -> None:
        self.data = _NEW_OF_VALUE.sub(f"{NEW}(".encode(), text.encode(errors="replace"))
        self.functions_read: dict[Node, Node] = {}
        self._closing_braces: set[int] = set()
        self.root = self._outline(0, len(self.data), _DECLARED)

    def whole(self, function: Node) -> Node:
        if function not in self.functions_read:
            whole = function
            if function.end_byte - 1 in self._closing_braces:
                root = self._outline(*function.byte_range, _LITERAL)
                whole = root.descendant_for_byte_range(*function.byte_range) or root
            self.functions_read[function] = whole
        return self.functions_read[function]

    def _outline(self, start: int, end: int, heads: re.Pattern[bytes]) -> Node:
        """Parse a stretch without the bodies of the functions that `heads` finds in it."""
        edges = [start, *_body_edges(self.data, start, end, heads), end]
        root = self._parse(zip(edges[::2], edges[1::2], strict=True))
        if syntax_error(root):
            # The layout may have misled.
            return self._parse([(start, end)])
        self._closing_braces.update(edges[2:-1:2])
        return root

    def _parse(self, parts: Iterable[tuple[int, int]]) -> Node:
        ranges = [Range(_NO_POINT, _NO_POINT, *part) for part in parts]
        return Parser(_GO, included_ranges=ranges).parse(self.data).root_node


def _body_edges(data: bytes, start: int, end: int, heads: re.Pattern[bytes]) -> Iterator[int]:
    """Where each body starts and ends, unless its true end may be hidden or missing."""
    while head := heads.search(data, start, end):
        start = data.find(b"\n" + head[1] + b"}", head.end() - 1, end)
        if start < 0:
            return
        body = data[head.end() - 1 : start]
        ends_in_text = body.count(b"`") % 2 or body.rfind(b"/*") > body.rfind(b"*/")
        if body and not ends_in_text and b"\nfunc " not in body:
            yield from (head.end(), start + 1 + len(head[1]))


def syntax_error(node: Node) -> Node | None:
    pending = [node] if node.has_error else []
    while pending:
        node = pending.pop()
        # The grammar wants a terminator before `)` that Go lets one leave out.
        if node.is_error or (node.is_missing and node.type != "source_file_token1"):
            return node
        pending += [child for child in reversed(node.children) if child.has_error]
    return None
