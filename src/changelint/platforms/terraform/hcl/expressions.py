"""Expressions, built from tree-sitter's nodes.

The grammar groups chained conditionals and splats wrongly, so an expression is flattened into its
operands and operators, and grouped again by HCL's own precedence.
"""

import re
from collections import deque

from tree_sitter import Node

from changelint.platforms.terraform.hcl.syntax import (
    Access,
    Call,
    Conditional,
    Expression,
    For,
    HclSyntaxError,
    Literal,
    Object,
    Operation,
    Splat,
    Traversal,
    Tuple,
)
from changelint.platforms.terraform.hcl.templates import TemplateBuilder

_GROUPINGS = frozenset(
    {
        *("expression", "operation", "binary_operation", "unary_operation", "conditional"),
        *("literal_value", "collection_value", "template_expr", "for_expr"),
        *("index", "splat", "attr_splat", "full_splat"),
    }
)
_LEVELS = (["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"])
_PRECEDENCE = {operator: level for level, group in enumerate(_LEVELS, 1) for operator in group}
_ACCESSES = ("get_attr", "new_index", "legacy_index", ".*", "[*]")
_NAME = re.compile(r"[^\W\d][\w-]*")
_SIMPLE = re.compile(
    rb'"(?P<text>[ !#&-\[\]-~]*)"|(?P<number>\d{1,18})|(?P<keyword>true|false|null)'
    rb"|(?P<reference>[a-z_]+(?:\.[a-zA-Z_][\w-]*)*)"
)
_KEYWORDS = {"true": True, "false": False, "null": None}


def parse_number(text: str) -> int | float:
    if text.lstrip("+-").isdigit():
        return int(text)
    number = float(text)
    return int(number) if number.is_integer() else number


def _simple(found: re.Match[bytes], start: int, end: int) -> Expression:
    text = found[0].decode()
    match found.lastgroup:
        case "reference":
            root, *steps = text.split(".")
            return Traversal(start, end, root, [*steps])
        case "text":
            return Literal(start, end, text[1:-1])
        case "number":
            return Literal(start, end, int(text))
    return Literal(start, end, _KEYWORDS[text])


def _named(node: Node, kind: str) -> list[Node]:
    return [child for child in node.children if child.type == kind]


def _flatten(node: Node) -> deque[Node]:
    tokens: deque[Node] = deque()
    pending = [node]
    while pending:
        node = pending.pop()
        kind = node.type
        if kind in _GROUPINGS:
            pending += node.children
        elif kind != "comment":
            tokens.appendleft(node)
    return tokens


class ExpressionBuilder:
    def __init__(self, source: bytes, place: tuple[int, int] | None = None) -> None:
        self._source = source
        self._place = place

    def text(self, node: Node) -> str:
        return self._source[node.start_byte : node.end_byte].decode()

    def build(self, node: Node) -> Expression:
        # Most expressions are a plain constant or reference, whose nodes are not worth a visit.
        span = node.byte_range
        if simple := _SIMPLE.fullmatch(self._source, *span):
            return _simple(simple, *self._place or span)
        tokens = _flatten(node)
        return self._operand(tokens) if len(tokens) == 1 else self._conditional(tokens)

    def bare_template(self, node: Node) -> Expression:
        heredoc = _flatten(node)[0]
        return TemplateBuilder(self._source, self.build, self._span(heredoc)).bare(heredoc)

    def _span(self, node: Node) -> tuple[int, int]:
        return self._place or node.byte_range

    def _conditional(self, tokens: deque[Node]) -> Expression:
        condition = self._binary(tokens, 1)
        if not tokens or tokens[0].type != "?":
            return condition
        tokens.popleft()
        then = self._conditional(tokens)
        tokens.popleft()
        otherwise = self._conditional(tokens)
        return Conditional(condition.start, otherwise.end, condition, then, otherwise)

    def _binary(self, tokens: deque[Node], lowest: int) -> Expression:
        left = self._operand(tokens)
        while tokens and (level := _PRECEDENCE.get(tokens[0].type, 0)) >= lowest:
            operator = tokens.popleft().type
            right = self._binary(tokens, level + 1)
            left = Operation(left.start, right.end, operator, [left, right])
        return left

    def _operand(self, tokens: deque[Node]) -> Expression:
        token = tokens.popleft()
        kind = token.type
        start, end = self._span(token)
        if kind in ("-", "!"):
            operand = self._operand(tokens)
            return Operation(start, operand.end, kind, [operand])
        root: str | Expression
        if kind == "(":
            root = self._conditional(tokens)
            tokens.popleft()
        else:
            root = self.text(token) if kind == "variable_expr" else self._term(token, kind)
        accesses: deque[Node] = deque()
        while tokens and tokens[0].type in _ACCESSES:
            accesses.append(tokens.popleft())
        if accesses:
            return Traversal(start, self._span(accesses[-1])[1], root, self._steps(accesses))
        return Traversal(start, end, root, []) if isinstance(root, str) else root

    def _steps(self, accesses: deque[Node], attributes_only: bool = False) -> list[Access]:
        steps: list[Access] = []
        while accesses:
            kind = accesses[0].type
            if attributes_only and kind not in ("get_attr", "legacy_index"):
                break
            node = accesses.popleft()
            if kind == "get_attr":
                steps.append(self.text(node.children[-1]))
            elif kind == "new_index":
                steps.append(self.build(_named(node, "expression")[0]))
            elif kind == "legacy_index":
                steps.append(Literal(*self._span(node), int(self.text(node)[1:])))
            else:
                steps.append(Splat(self._steps(accesses, attributes_only=kind == ".*")))
        return steps

    def _term(self, node: Node, kind: str) -> Expression:
        span = self._span(node)
        match kind:
            case "string_lit" | "quoted_template":
                return TemplateBuilder(self._source, self.build, span).quoted(node)
            case "heredoc_template":
                return TemplateBuilder(self._source, self.build, span).heredoc(node)
            case "numeric_lit":
                return self._number(node)
            case "bool_lit":
                return Literal(*span, self.text(node) == "true")
            case "null_lit":
                return Literal(*span, None)
            case "tuple":
                return Tuple(*span, [self.build(item) for item in _named(node, "expression")])
            case "object":
                return Object(*span, [self._item(item) for item in _named(node, "object_elem")])
            case "function_call":
                return self._call(node)
        return self._for(node)

    def _number(self, node: Node) -> Literal:
        try:
            return Literal(*self._span(node), parse_number(self.text(node)))
        except ValueError:
            raise HclSyntaxError("this is not a decimal number", *self._span(node)) from None

    def _item(self, node: Node) -> tuple[Expression, Expression]:
        key, value = _named(node, "expression")
        name = self.text(key)
        # The parser may have been shown the key without its parentheses.
        in_parentheses = self._source[key.end_byte : key.end_byte + 1] == b")"
        if _NAME.fullmatch(name) and not in_parentheses:
            return Literal(*self._span(key), name), self.build(value)
        return self.build(key), self.build(value)

    def _call(self, node: Node) -> Call:
        name = self.text(node).partition("(")[0].strip()
        given = [part for group in _named(node, "function_arguments") for part in group.children]
        arguments = [self.build(part) for part in given if part.type == "expression"]
        return Call(*self._span(node), name, arguments, any(p.type == "ellipsis" for p in given))

    def _for(self, node: Node) -> For:
        intro = _named(node, "for_intro")[0]
        *key_name, value_name = map(self.text, _named(intro, "identifier"))
        *key, value = map(self.build, _named(node, "expression"))
        conditions = [_named(clause, "expression")[0] for clause in _named(node, "for_cond")]
        return For(
            *self._span(node),
            key_name=key_name[0] if key_name else None,
            value_name=value_name,
            collection=self.build(_named(intro, "expression")[0]),
            value=value,
            key=key[0] if key else None,
            condition=self.build(conditions[0]) if conditions else None,
            grouped=bool(_named(node, "ellipsis")),
        )
