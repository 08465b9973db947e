"""The reference YAML reader: values and positions from the events of ruamel's C parser."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError

from changelint import limits
from changelint.formats.dialects import Dialect
from changelint.formats.nodes import repeated_key
from changelint.model.paths import Step
from changelint.model.problems import ReadError
from changelint.model.text import Source, Span
from changelint.model.values import Json

_REMEMBERED_CHARACTERS = 500_000
_STANDARD_TAG = "tag:yaml.org,2002:"
_RESOLVED_TAGS = {_STANDARD_TAG + name for name in ("int", "float", "bool", "null")}
_UNPRINTABLE = re.compile("[\0-\b\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_INSIDE_PLAIN = re.compile(r"""(?<!["'\]}]):(?=[^\s,\[\]{}])|(?<=[^\s,\[{])\?""")
# Unicode keeps these two for a program's internal use.
_DISGUISE = str.maketrans(":?", "\ufdd0\ufdd1")
_UNDISGUISE = str.maketrans("\ufdd0\ufdd1", ":?")


@dataclass(slots=True)
class YamlNode:
    value: Json
    start: int
    end: int
    children: dict[Step, "YamlNode"] = field(default_factory=dict)
    key: tuple[int, int] | None = None
    is_alias: bool = False
    # How many values it holds and how deep they nest, with aliases expanded.
    size: int = 1
    height: int = 0


def parse(source: Source, start: int, end: int, dialect: Dialect) -> list[YamlNode]:
    """The documents between two offsets of the text."""
    text = source.text[start:end]
    parses = _recent_parses(text, start) if len(text) <= _REMEMBERED_CHARACTERS else []
    nodes = next((nodes for known, nodes in parses if known is dialect), None)
    if nodes is None:
        parses.append((dialect, nodes := _parse(source, start, text, dialect)))
    return nodes


@lru_cache(maxsize=4)
def _recent_parses(text: str, start: int) -> list[tuple[Dialect, list[YamlNode]]]:
    """A text is parsed for its values and again for a finding, and an old side at each edit."""
    return []


def _parse(source: Source, start: int, text: str, dialect: Dialect) -> list[YamlNode]:
    if unprintable := _UNPRINTABLE.search(text):
        message = f"YAML does not allow the character U+{ord(unprintable[0]):04X}"
        raise ReadError(source.span(start + unprintable.start()), message)
    try:
        with suppress(MarkedYAMLError):
            return list(_Composer(source, start, text, dialect).documents())
        return list(_Composer(source, start, _disguised(text), dialect, _UNDISGUISE).documents())
    except MarkedYAMLError as error:
        span = source.span(start + min(error.problem_mark.index, len(text)))
        message = f"{error.problem} {error.context or ''}".strip()
        message += _advice(message, source, span)
        opened = error.context_mark and source.span(start + error.context_mark.index)
        related = [(opened, "it begins here")] if opened and opened.line != span.line else []
        raise ReadError(span, message, related) from None


def _advice(problem: str, source: Source, span: Span) -> str:
    """The end of the message, for the slips that people make most."""
    upto = source.line(span.line)[: span.column]
    if "\t" in upto:
        return "; indent with spaces, not tabs"
    for line in (span.line, span.line - 1):
        if re.search(r"(^ *|[:-])\xa0", source.line(line)):
            return f"; line {line} has a no-break space where YAML needs a plain one"
    if re.search(r": +![a-z(]", upto):
        return "; quote a value that starts with !, unless it is a tag"
    if "cannot start any token" in problem:
        return "; quote a value that starts with @, % or `"
    if problem.startswith("mapping values are not allowed"):
        return '; check the indentation, and quote a value that holds ": "'
    return ""


def _disguised(text: str) -> str:
    """This old libyaml refuses `[http://a?b]` and `%YAML 1.2`, which today's parsers read."""
    text = _INSIDE_PLAIN.sub(lambda found: found[0].translate(_DISGUISE), text)
    return re.sub(r"(?m)^(%YAML +1\.)2", r"\g<1>1", text)


class _Composer:
    def __init__(
        self,
        source: Source,
        offset: int,
        text: str,
        dialect: Dialect,
        restore: dict[int, int] | None = None,
    ) -> None:
        self._restore = restore
        self._source = source
        self._offset = offset
        self._dialect = dialect
        self._next = CParser(text).get_event
        self._anchors: dict[str, YamlNode] = {}
        self._aliased = 0

    def documents(self) -> Iterator[YamlNode]:
        while (event := self._next()) is not None:
            if type(event) is events.DocumentStartEvent:
                self._anchors.clear()
                self._aliased = 0
                yield self._node(self._next(), 0)

    def _node(self, event: Any, depth: int) -> YamlNode:
        start, end = self._offset + event.start_mark.index, self._offset + event.end_mark.index
        node, kind = YamlNode(None, start, end), type(event)
        if kind is events.AliasEvent:
            node = self._alias(event.anchor, node)
        if depth + node.height > limits.NESTING:
            raise self._error(node, f"values nest deeper than the limit of {limits.NESTING}")
        if kind is events.AliasEvent:
            return node
        tag = event.tag
        if kind is events.ScalarEvent:
            resolves = tag in _RESOLVED_TAGS if tag else not event.style
            text = event.value.translate(self._restore) if self._restore else event.value
            node.value = self._dialect.resolve(text) if resolves else text
        else:
            fill = self._mapping if kind is events.MappingStartEvent else self._sequence
            fill(node, depth + 1)
            for child in node.children.values():
                node.size += child.size
                node.height = max(node.height, child.height + 1)
                # A block's closing event stands after the comments that follow it.
                node.end = max(node.end, child.end)
        if tag and self._dialect.tagged and not tag.startswith(_STANDARD_TAG):
            node.value = self._dialect.tagged(tag, node.value)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, name: str, place: YamlNode) -> YamlNode:
        if name not in self._anchors:
            raise self._error(place, "this alias names no anchor above it; quote it if it is text")
        target = self._anchors[name]
        self._aliased += target.size
        if self._aliased > limits.ALIASED_VALUES:
            limit = f"{limits.ALIASED_VALUES:,} values"
            raise self._error(place, f"aliases expand to more than the limit of {limit}")
        return replace(target, start=place.start, end=place.end, key=None, is_alias=True)

    def _sequence(self, node: YamlNode, depth: int) -> None:
        while type(event := self._next()) is not events.SequenceEndEvent:
            node.children[len(node.children)] = self._node(event, depth)
        self._close(node, event)
        node.value = [child.value for child in node.children.values()]

    def _mapping(self, node: YamlNode, depth: int) -> None:
        merged: dict[Step, YamlNode] = {}
        while type(event := self._next()) is not events.MappingEndEvent:
            key = self._node(event, depth)
            child = self._node(self._next(), depth)
            if key.value == "<<" and not getattr(event, "style", None):
                merged |= self._merged(child)
                continue
            name = key.value if type(key.value) is str else self._key_text(key)
            child.key = key.start, key.end
            if self._dialect.later_key_wins:
                node.children[name] = child
            elif (first := node.children.setdefault(name, child)) is not child:
                assert first.key
                raise repeated_key(self._source, name, first.key, child.key)
        self._close(node, event)
        if merged:
            node.children = merged | node.children
        node.value = {name: child.value for name, child in node.children.items()}

    def _close(self, node: YamlNode, event: Any) -> None:
        if event.end_mark.index > event.start_mark.index:
            node.end = self._offset + event.end_mark.index

    def _merged(self, given: YamlNode) -> dict[Step, YamlNode]:
        entries: dict[Step, YamlNode] = {}
        for mapping in given.children.values() if type(given.value) is list else [given]:
            if type(mapping.value) is not dict:
                raise self._error(mapping, "<< takes a mapping or a list of mappings")
            for name, child in mapping.children.items():
                entries.setdefault(name, replace(child, is_alias=True))
        return entries

    def _key_text(self, key: YamlNode) -> str:
        if type(key.value) in (dict, list):
            raise self._error(key, "a key must be a scalar; quote a value that starts with {{")
        return json.dumps(key.value)

    def _error(self, node: YamlNode, message: str) -> ReadError:
        return ReadError(self._source.span(node.start, node.end), message)
