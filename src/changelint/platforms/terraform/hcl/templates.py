"""Quoted strings and heredocs.

The grammar drops the white space around a template's text, so the text is taken from the gaps
between its `${ }` and `%{ }` sequences.
"""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator

from tree_sitter import Node

from changelint.platforms.terraform.hcl.syntax import (
    Conditional,
    Expression,
    For,
    HclSyntaxError,
    Literal,
    Template,
)

_DIRECTIVES = ("template_directive", "template_if", "template_for")
_CLOSERS = ("template_else_intro", "template_if_end", "template_for_end")
_SEQUENCES = ("template_interpolation", "template_if_intro", "template_for_start", *_CLOSERS)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", '"': '"', "\\": "\\"}
_LINES = re.compile(r"[^\n]*\n|[^\n]+")


def _sequences(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.type in _DIRECTIVES:
            yield from _sequences(child)
        elif child.type in _SEQUENCES:
            yield child


def _strip_marked_space(pieces: list[str | Node]) -> None:
    """`~` strips the neighbouring piece, which in a heredoc is at most one line."""
    for index, piece in enumerate(pieces):
        if isinstance(piece, str):
            continue
        inner = piece.children
        before = pieces[index - 1] if index else None
        after = pieces[index + 1] if index + 1 < len(pieces) else None
        if inner[1].type == "strip_marker" and isinstance(before, str):
            pieces[index - 1] = before.rstrip()
        if inner[-2].type == "strip_marker" and isinstance(after, str):
            pieces[index + 1] = after.lstrip()


def _remove_indentation(pieces: list[str | Node]) -> None:
    indented: dict[int, str] = {}
    starts_line = True
    for index, piece in enumerate(pieces):
        if not isinstance(piece, str):
            if starts_line:
                return
        elif starts_line and (piece.strip() or not piece.endswith("\n")):
            indented[index] = piece
        starts_line = isinstance(piece, str) and piece.endswith("\n")
    width = min((len(line) - len(line.lstrip()) for line in indented.values()), default=0)
    for index, line in indented.items():
        pieces[index] = line[width:]


class TemplateBuilder:
    def __init__(
        self, source: bytes, build: Callable[[Node], Expression], span: tuple[int, int]
    ) -> None:
        self._source = source
        self._build = build
        self._span = span

    def quoted(self, node: Node) -> Expression:
        start = self._source.index(b'"', node.start_byte) + 1
        pieces = self._pieces(node, start, node.end_byte - 1, self._unescape)
        return self._whole(pieces)

    def heredoc(self, node: Node) -> Expression:
        pieces = self._pieces(node, *self._content(node), _LINES.findall)
        if self._source.startswith(b"<<-", node.children[0].start_byte):
            _remove_indentation(pieces)
        return self._whole(pieces)

    def bare(self, node: Node) -> Expression:
        """The content of a heredoc without its last line break."""
        start, end = self._content(node)
        return self._whole(self._pieces(node, start, end - 1, _LINES.findall))

    def _content(self, heredoc: Node) -> tuple[int, int]:
        start = self._source.index(b"\n", heredoc.children[0].end_byte) + 1
        return start, self._source.rindex(b"\n", 0, heredoc.end_byte) + 1

    def _pieces(
        self, node: Node, start: int, end: int, split: Callable[[str], list[str]]
    ) -> list[str | Node]:
        pieces: list[str | Node] = []
        for sequence in _sequences(node):
            opening = self._source.index(b"{", sequence.start_byte) - 1
            pieces += [*split(self._text(start, opening)), sequence]
            start = sequence.end_byte
        pieces += split(self._text(start, end))
        if len(pieces) > 1:
            _strip_marked_space(pieces)
        return pieces

    def _text(self, start: int, end: int) -> str:
        return self._source[start:end].decode().replace("$${", "${").replace("%%{", "%{")

    def _unescape(self, text: str) -> list[str]:
        if "\n" in text:
            raise HclSyntaxError("a quoted string must end on its line", *self._span)
        return [_ESCAPE.sub(self._escaped, text)] if text else []

    def _escaped(self, escape: re.Match[str]) -> str:
        code = escape[1]
        if code in _ESCAPED:
            return _ESCAPED[code]
        point = int(code[1:], 16) if len(code) > 1 else -1
        if not 0 <= point <= 0x10FFFF or 0xD800 <= point <= 0xDFFF:
            raise HclSyntaxError(f"{escape[0]} is not a valid escape sequence", *self._span)
        return chr(point)

    def _whole(self, pieces: list[str | Node]) -> Expression:
        template = self._until_closer(deque(pieces))
        # A lone interpolation keeps the type of its value.
        return template.parts[0] if len(template.parts) == 1 else template

    def _until_closer(self, pieces: deque[str | Node]) -> Template:
        parts: list[Expression] = []
        while pieces:
            piece = pieces[0]
            if isinstance(piece, str):
                lines = []
                while pieces and isinstance(line := pieces[0], str):
                    lines.append(line)
                    pieces.popleft()
                parts.append(Literal(*self._span, unicodedata.normalize("NFC", "".join(lines))))
            elif piece.type in _CLOSERS:
                break
            else:
                pieces.popleft()
                parts.append(self._sequence(piece, pieces))
        return Template(*self._span, parts or [Literal(*self._span, "")])

    def _sequence(self, node: Node, rest: deque[str | Node]) -> Expression:
        inside = [child for child in node.children if child.type == "expression"]
        if not inside:
            raise HclSyntaxError("${ } needs an expression", *self._span)
        expression = self._build(inside[0])
        if node.type == "template_interpolation":
            return expression
        body = self._until_closer(rest)
        closer = rest.popleft()
        if node.type == "template_for_start":
            *key, value = (
                self._text(*child.byte_range)
                for child in node.children
                if child.type == "identifier"
            )
            return For(*self._span, key[0] if key else None, value, expression, body, joined=True)
        otherwise: Expression = Literal(*self._span, "")
        if isinstance(closer, Node) and closer.type == "template_else_intro":
            otherwise = self._until_closer(rest)
            rest.popleft()
        return Conditional(*self._span, expression, body, otherwise)
