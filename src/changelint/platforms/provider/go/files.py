"""One file of Go: its imports, its functions, and places in it."""

from __future__ import annotations

import re
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from tree_sitter import Node

from changelint.model.problems import ReadError
from changelint.model.text import Source, Span
from changelint.platforms.provider.go import syntax
from changelint.platforms.provider.go.syntax import specs_of, text_of
from changelint.platforms.provider.go.types import Named, Type
from changelint.platforms.provider.go.values import Expression, Place

if TYPE_CHECKING:
    from changelint.platforms.provider.go.program import Package

_HEAD = re.compile(rb"func\s*(?:\([^()]*?([\w\x80-\xff]+)(?:\[[^()]*\])?[\s,]*\)\s*)?([^\s(\[]*)")


class Code(NamedTuple):
    """A function as it is written. It keeps no syntax tree."""

    file: File
    start: int
    end: int
    # For a literal, the type parameters and local types of the functions around it.
    local_types: tuple[tuple[str, Type], ...] = ()

    @property
    def text(self) -> bytes:
        return self.file.data[self.start : self.end]

    def head(self) -> tuple[str, str]:
        """The type of a declaration's receiver, if it has one, and its name."""
        found = _HEAD.match(self.file.data, self.start, self.end)
        return ((found[1] or b"").decode(), found[2].decode()) if found else ("", "")

    @property
    def place(self) -> Place:
        """Its name, or all of a literal."""
        data = self.file.data
        is_declared = data[self.start + 4 : self.start + 5] != b"("
        found = _HEAD.match(data, self.start, self.end) if is_declared else None
        return Place(self.file, *(found.span(2) if found and found[2] else self[1:3]))

    def parse(self) -> Node:
        return syntax.parse_function(self.file.data, self.start, self.end)


class File:
    def __init__(self, source: Source, package: Package) -> None:
        """`source` is in plain UTF-8."""
        self.source = source
        self.package = package
        self.data = syntax.parsable(source.data)
        self.root, functions = syntax.outline(self.data)
        self.functions = [Code(self, *each) for each in functions]
        # Compiled entries of struct literals, by their text.
        self.settings: dict[bytes, tuple[str, Expression]] = {}
        # Those of the function that is being compiled.
        self.local_types: dict[str, Type] = {}
        if fault := syntax.hiding_error(self.root):
            self.refuse(fault)

    def place(self, node: Node) -> Place:
        return Place(self, node.start_byte, node.end_byte)

    def span(self, place: Place) -> Span:
        """As far as its first line goes."""
        start = len(self.data[: place.start].decode())
        return self.source.span(start, start + len(place.text.partition("\n")[0]))

    def refuse(self, fault: Node) -> None:
        problem = f"expected `{fault.type}`" if fault.is_missing else "this is not valid Go"
        error = ReadError(self.place(fault).span, problem)
        self.package.program.syntax_errors.setdefault(self, error)

    @cached_property
    def import_paths(self) -> list[tuple[str | None, str]]:
        found = []
        for declaration in self.root.named_children:
            if declaration.type == "import_declaration":
                for spec in specs_of(declaration):
                    alias, path = map(spec.child_by_field_name, ("name", "path"))
                    if path is not None:
                        found.append((text_of(alias) if alias else None, text_of(path)[1:-1]))
        return found

    @cached_property
    def imports(self) -> dict[str, Package | str]:
        """By the name used in this file: a package with source, or an outside one's short name."""
        program = self.package.program
        imports: dict[str, Package | str] = {}
        for alias, path in self.import_paths:
            package = program.imported(path)
            name = alias or (package.name if package else _usual_name(path))
            imports[name] = package or program.library.shorten(path)
        return imports

    def type_named(self, qualifier: str | None, name: str) -> Type | None:
        home: Package | str | None = self.package
        if qualifier is not None:
            home = self.imports.get(qualifier, qualifier)
        elif name in self.local_types:
            return self.local_types[name]
        elif name not in self.package.members.types:
            home = self.imports.get(".") if name[:1].isupper() else None
        if home is None:
            return Named(name)
        if isinstance(home, str):
            return self.package.program.library.type_named(f"{home}.{name}")
        return home.type_named(name)


@cache
def _usual_name(path: str) -> str:
    last = re.sub(r"[/.]v\d+$", "", path).rpartition("/")[2]
    return last.removeprefix("go-").replace("-", "")
