"""The documents of a YAML or JSON file, each able to locate its own paths."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from changelint.formats import json_text, yaml_quick
from changelint.formats.dialects import YAML_1_2, Dialect
from changelint.formats.nodes import Node
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.resources import Locator
from changelint.model.text import Source, Span
from changelint.model.values import Json, value_at

SUFFIXES = (".yaml", ".yml", ".json")

_FIRST_KEY = re.compile(r"(?:---\n)?(?:\n|#.*\n)*+(\w+): \w")
_DOCUMENT_START = re.compile(r"\n(?=---(?:\s|$))")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Document(Locator):
    """A document, or a value inside one. `extent` is its part of the text."""

    __slots__ = ("_index", "_prefix", "_root", "dialect", "extent", "source", "value")

    def __init__(
        self,
        source: Source,
        value: Json,
        dialect: Dialect,
        extent: tuple[int, int],
        index: int = 0,
    ) -> None:
        self.source = source
        self.value = value
        self.dialect = dialect
        self.extent = extent
        self._index = index
        self._prefix: Path = ()
        self._root: Node | None = None

    def inside(self, path: Path) -> "Document":
        """The value at `path` as a document of its own."""
        return _Part(self, path)

    def root(self) -> Node:
        if self._root is None:
            from changelint.formats.yaml_events import parse

            self._root = parse(self.source, *self.extent, self.dialect)[self._index]
        return self._root

    def trail(self, path: Path) -> list[Node]:
        """The nodes from the file's document down `path`, as far as it is written."""
        nodes = [self.root()]
        for step in (*self._prefix, *path):
            if (child := nodes[-1].children.get(step)) is None:
                break
            nodes.append(child)
        return nodes

    def locate(self, path: Path, *, key: bool = False) -> Span:
        # Whole resources are often pointed at, and their first key takes no parse to find.
        is_whole = not (path or self._prefix or self._index or self._root)
        if is_whole and (first := _FIRST_KEY.match(self.source.text, *self.extent)):
            return self.source.span(*first.span(1))
        trail = self.trail(path)
        node = trail[-1]
        is_written = len(trail) > len(self._prefix) + len(path)
        if node.key and (key or node.children or not is_written or node.start == node.end):
            return self.source.span(*node.key)
        # A container without a key is pointed at by the first thing written in it.
        while node.children and not node.is_alias:
            node = next((n for n in node.children.values() if not n.is_alias), node)
            if node.key or node is trail[-1]:
                return self.source.span(*(node.key or (node.start, node.start)))
            trail.append(node)
        written = self.source.text[node.start : node.end]
        return self.source.span(node.start, node.start + len(written.rstrip()))

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        from changelint.formats import editing

        if trail := self._own_trail(path):
            return editing.replace(self.source, trail, value, self.dialect)
        depth = len(self.trail(path)) - len(self._prefix) - 1
        holder, steps = value_at(self.value, path[:depth]), path[depth:]
        is_item = type(holder) is list and steps[:1] == (len(holder),)
        is_entry = type(holder) is dict and steps and type(steps[0]) is str
        if (is_item or is_entry) and (trail := self._own_trail(path[:depth])):
            return editing.insert(self.source, trail[-1], steps, value, self.dialect)
        return ()

    def remove(self, path: Path) -> Sequence[Edit]:
        from changelint.formats import editing

        trail = self._own_trail(path)
        return editing.remove(self.source, trail) if len(trail) > 1 else ()

    def _own_trail(self, path: Path) -> list[Node]:
        """The trail to a value that is written in place, and so can be edited."""
        trail = self.trail(path)
        is_written = len(trail) > len(self._prefix) + len(path)
        # What an anchor holds is also the value of its aliases.
        text = self.source.text
        is_shared = any(node.is_alias or text.startswith("&", node.start) for node in trail)
        return trail if is_written and not is_shared else []


class _Part(Document):
    __slots__ = ("_whole",)

    def __init__(self, whole: Document, path: Path) -> None:
        super().__init__(whole.source, value_at(whole.value, path), whole.dialect, whole.extent)
        self._whole = whole
        self._prefix = (*whole._prefix, *path)

    def root(self) -> Node:
        return self._whole.root()


class _JsonDocument(Document):
    __slots__ = ()

    def __init__(self, source: Source, dialect: Dialect) -> None:
        super().__init__(
            source,
            json_text.load(source, later_key_wins=dialect.later_key_wins),
            dialect,
            (0, len(source.text)),
        )
        self._root = json_text.JsonNode.root(source)


def read_documents(source: Source, dialect: Dialect = YAML_1_2) -> list[Document]:
    """Every document that is not empty. Raises `ReadError` at the first fault."""
    text = source.text
    if not text.isascii() and (undecoded := _UNDECODED.search(text)):
        raise ReadError(source.span(undecoded.start()), "this is not UTF-8; save the file as UTF-8")
    # Under --old, the label is the name of the file that was read.
    if source.label.endswith(".json"):
        return [_JsonDocument(source, dialect)]
    if text.startswith("{"):
        # Not all JSON is YAML to libyaml, and standard input has no suffix to tell by.
        with suppress(ReadError):
            return [_JsonDocument(source, dialect)]
    documents = []
    for start, end in _extents(text):
        if (value := yaml_quick.load_mapping(text[start:end])) is not None:
            documents.append(Document(source, value, dialect, (start, end)))
        elif not _is_blank(text[start:end]):
            from changelint.formats.yaml_events import parse

            documents += [
                Document(source, node.value, dialect, (start, end), index)
                for index, node in enumerate(parse(source, start, end, dialect))
                if node.value is not None
            ]
    return documents


def _extents(text: str) -> Iterator[tuple[int, int]]:
    """Cut a stream at its document markers, so that a finding costs one document's parse."""
    # A directive stands before the marker of the document that it belongs to.
    if "\n---" not in text or "\n%" in text or text.startswith("%"):
        return iter([(0, len(text))])
    return pairwise([0, *(marker.end() for marker in _DOCUMENT_START.finditer(text)), len(text)])


def _is_blank(text: str) -> bool:
    return bool(re.fullmatch(r"(?:---(?=\s|$))?(?:[ \n]|#.*+)*+", text))
