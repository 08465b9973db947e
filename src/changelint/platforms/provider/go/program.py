"""The source of a Go module. A package is parsed when it is first needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from tree_sitter import Node

from changelint.model.text import Source, Span
from changelint.platforms.provider.go.files import is_built, is_source
from changelint.platforms.provider.go.syntax import Syntax
from changelint.platforms.provider.go.types import Named, Type, read_type
from changelint.platforms.provider.go.values import (
    Expression,
    Function,
    Scope,
    Value,
    parts_of,
    text_of,
)
from changelint.sources.tree import Tree, join

_MODULE = re.compile(r'^module\s+"?([^\s"]+)', re.M)
_LOCAL_REPLACEMENT = re.compile(r"^\s*(?:replace\s+)?(\S+)(?:\s+v\S+)?\s+=>\s+(\.\S*)", re.M)
_PACKAGE = re.compile(r"^package\s+(\w+)", re.M)


@dataclass(frozen=True)
class Library:
    """What is known about the packages whose source is not read."""

    # Gives an import path the short name that `symbols` uses, if it has one.
    shorten: Callable[[str], str]
    symbols: Mapping[str, Value]
    structs: re.Pattern[str]
    # The names that leave their arguments as they are.
    harmless: re.Pattern[str]


class Declaration(NamedTuple):
    file: File
    node: Node
    # Which of the names in `node` is meant.
    position: int = 0
    # A constant may repeat the expression before it, with the next iota.
    values: Node | None = None
    iota: int = 0


class File(Syntax):
    def __init__(self, source: Source, package: Package) -> None:
        super().__init__(source.text)
        self.source = source
        self.package = package
        # Compiled entries of struct literals, by their text.
        self.settings: dict[bytes, tuple[str, Expression]] = {}
        self._hidden: dict[str, bool] = {}

    def span(self, node: Node) -> Span:
        """The node as far as its first line goes."""
        start = len(self.data[: node.start_byte].decode())
        return self.source.span(start, start + len(text_of(node).partition("\n")[0]))

    @cached_property
    def import_paths(self) -> list[tuple[str | None, str]]:
        found = []
        for declaration in self.root.named_children:
            if declaration.type == "import_declaration":
                for spec in _specs(declaration):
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

    def may_hide(self, package: str) -> bool:
        """Whether a variable may have its name, as in `schema := map[string]*schema.Schema{}`."""
        if package not in self._hidden:
            bare = rf"{re.escape(package)}(?<![\w./].{{{len(package)}}})(?![\w.]|\s*\")"
            self._hidden[package] = bool(re.search(bare.encode(), self.data))
        return self._hidden[package]

    def type_named(self, qualifier: str | None, name: str) -> Type | None:
        home: Package | str | None = self.package
        if qualifier is not None:
            home = self.imports.get(qualifier, qualifier)
        elif name not in self.package.types:
            home = self.imports.get(".") if name[:1].isupper() else None
        if isinstance(home, Package):
            return home.type_named(name)
        if home is None:
            return Named(name)
        name = f"{home}.{name}"
        return Named(name, None, bool(self.package.program.library.structs.fullmatch(name)))


@cache
def _usual_name(path: str) -> str:
    last = re.sub(r"[/.]v\d+$", "", path).rpartition("/")[2]
    return last.removeprefix("go-").replace("-", "")


def _specs(declaration: Node) -> Iterator[Node]:
    for part in parts_of(declaration):
        yield from parts_of(part) if part.type.endswith("_list") else [part]


def declarations(node: Node, file: File) -> Iterator[tuple[str, Declaration]]:
    """The names that a `var`, `const` or `type` declares."""
    values = None
    for iota, spec in enumerate(_specs(node)):
        if spec.type != "const_spec" or spec.child_by_field_name("value"):
            values = spec.child_by_field_name("value")
        names = (name for name in spec.children_by_field_name("name") if name.is_named)
        for position, name in enumerate(names):
            yield text_of(name), Declaration(file, spec, position, values, iota)


@dataclass
class Members:
    functions: dict[str, Function] = field(default_factory=dict)
    methods: dict[tuple[str, str], Function] = field(default_factory=dict)
    variables: dict[str, Declaration] = field(default_factory=dict)
    types: dict[str, Declaration] = field(default_factory=dict)
    initialisers: list[Function] = field(default_factory=list)
    # `var _ = register(...)` runs for its effect alone.
    blanks: list[Declaration] = field(default_factory=list)

    def add(self, node: Node, file: File) -> None:
        match node.type:
            case "function_declaration" if name := node.child_by_field_name("name"):
                if name.text == b"init":
                    self.initialisers.append(Function(file, node))
                else:
                    self.functions[text_of(name)] = Function(file, node)
            case "method_declaration" if name := node.child_by_field_name("name"):
                if owner := re.search(r"(\w+)(\[.*\])?\s*\)$", text_of(node.named_children[0])):
                    self.methods[owner[1], text_of(name)] = Function(file, node)
            case "var_declaration" | "const_declaration":
                for variable, declaration in declarations(node, file):
                    if variable != "_":
                        self.variables[variable] = declaration
                    elif declaration.node.child_by_field_name("type") is None:
                        self.blanks.append(declaration)
            case "type_declaration":
                self.types.update(declarations(node, file))


class Package:
    def __init__(self, folder: str, program: Program) -> None:
        self.folder = folder
        self.program = program
        found = map(program.tree.source, filter(is_source, program.tree.entries(folder)))
        self.sources = [source for source in found if source and is_built(source.text)]
        # Its variables, once the machine has started it.
        self.scope: Scope | None = None
        self._definitions: dict[str, Type | None] = {}

    @cached_property
    def name(self) -> str:
        clauses = filter(None, (_PACKAGE.search(source.text) for source in self.sources))
        return next((clause[1] for clause in clauses), "")

    @cached_property
    def has_initialisers(self) -> bool:
        return any("\nfunc init(" in source.text for source in self.sources)

    @cached_property
    def files(self) -> list[File]:
        files = [File(source, self) for source in self.sources]
        self.program.parsed += files
        return files

    @cached_property
    def members(self) -> Members:
        members = Members()
        for file in self.files:
            for node in file.root.named_children:
                members.add(node, file)
        return members

    @property
    def types(self) -> dict[str, Declaration]:
        return self.members.types

    def type_named(self, name: str) -> Type | None:
        if name not in self.types:
            return None
        is_alias = self.types[name].node.type == "type_alias"
        return self.definition_of(name) if is_alias else Named(name, self)

    def definition_of(self, name: str) -> Type | None:
        if name in self.types and name not in self._definitions:
            # Stands in meanwhile, so that a type defined as itself has no shape.
            self._definitions[name] = None
            file, spec, *_ = self.types[name]
            definition = read_type(spec.child_by_field_name("type"), file)
            if type(definition) is Named and definition.package is not None:
                definition = definition.package.definition_of(definition.name)
            self._definitions[name] = definition
        return self._definitions.get(name)


class Program:
    """The module whose `go.mod` is in `root`, with the modules it replaces by local folders."""

    def __init__(self, tree: Tree, root: str, library: Library) -> None:
        self.tree = tree
        self.root = root
        self.library = library
        self.parsed: list[File] = []
        self._packages: dict[str, Package] = {}
        source = tree.source(join(root, "go.mod"))
        manifest = source.text if source else ""
        modules = dict(_LOCAL_REPLACEMENT.findall(manifest))
        modules |= dict.fromkeys(_MODULE.findall(manifest), ".")
        self._modules = sorted(modules.items(), reverse=True)

    def package(self, folder: str) -> Package:
        if folder not in self._packages:
            self._packages[folder] = Package(folder, self)
        return self._packages[folder]

    def imported(self, path: str) -> Package | None:
        if self.library.shorten(path) != path:
            return None
        for module, folder in self._modules:
            if f"{path}/".startswith(f"{module}/"):
                return self._at(f"{folder}/{path.removeprefix(module)}")
        if self._modules or "." not in path.partition("/")[0]:
            return None
        # With no go.mod, the longest tail of the path that is a folder here is the package.
        steps = path.split("/")
        tails = ("/".join(steps[start:]) for start in range(1, len(steps)))
        return next(filter(None, map(self._at, tails)), None)

    def _at(self, relative: str) -> Package | None:
        package = self.package(join(self.root, relative))
        return package if package.sources else None
