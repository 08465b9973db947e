"""The source of a Go module. A package is parsed when it is first needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from tree_sitter import Node

from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.platforms.provider.go.builds import is_built, is_source
from changelint.platforms.provider.go.files import Code, File
from changelint.platforms.provider.go.syntax import names_of, specs_of, text_of
from changelint.platforms.provider.go.types import Named, Type, read_type
from changelint.platforms.provider.go.values import Scope, Value
from changelint.sources.tree import Tree, folder_of, join

_MODULE = re.compile(r'^module\s+"?([^\s"]+)', re.M)
_LOCAL_REPLACEMENT = re.compile(r"^\s*(?:replace\s+)?(\S+)(?:\s+v\S+)?\s+=>\s+(\.\S*)", re.M)
_INITIALISER = re.compile(rb"\nfunc init\(")
_PACKAGE = re.compile(rb"^package\s+([\w\x80-\xff]+)", re.M)


class Library(NamedTuple):
    """What is known about the packages whose source is not read."""

    # Gives an import path the short name that `symbols` uses, if it has one.
    shorten: Callable[[str], str]
    # A name that starts with a dot is a method or a field of any outside struct.
    symbols: Mapping[str, Value]
    type_named: Callable[[str], Named]
    # Whether a function leaves its arguments as they are.
    is_harmless: Callable[[str], bool]


class Declaration(NamedTuple):
    """One entry of a `var` or a `const`."""

    file: File
    node: Node
    names: list[str]
    # A constant may repeat the expression before it, with the next iota.
    values: Node | None
    iota: int


def declarations(node: Node, file: File) -> Iterator[Declaration]:
    values = None
    for iota, spec in enumerate(specs_of(node)):
        if spec.type != "const_spec" or spec.child_by_field_name("value"):
            values = spec.child_by_field_name("value")
        yield Declaration(file, spec, list(map(text_of, names_of(spec))), values, iota)


class Members:
    def __init__(self, files: list[File]) -> None:
        self.functions: dict[str, Code] = {}
        # By name, then by the receiver's type.
        self.methods: dict[str, dict[str, Code]] = {}
        self.initialisers: list[Code] = []
        self.variables: dict[str, Declaration] = {}
        self.types: dict[str, tuple[File, Node]] = {}
        # The variables that get a value when the package starts, in order.
        self.initialised: list[Declaration] = []
        for file in files:
            for code in file.functions:
                self._add_function(code)
            for node in file.root.named_children:
                self._add(node, file)

    def _add_function(self, code: Code) -> None:
        owner, name = code.head()
        if owner:
            self.methods.setdefault(name, {})[owner] = code
        elif name == "init":
            self.initialisers.append(code)
        else:
            self.functions[name] = code

    def _add(self, node: Node, file: File) -> None:
        if node.type == "type_declaration":
            for spec in specs_of(node):
                self.types |= {text_of(name): (file, spec) for name in names_of(spec)}
        elif node.type in ("var_declaration", "const_declaration"):
            for each in declarations(node, file):
                self.variables |= dict.fromkeys(each.names, each)
                # `var _ Interface = value` only asks the compiler a question.
                is_assertion = each.names == ["_"] and each.node.child_by_field_name("type")
                if node.type == "var_declaration" and each.values and not is_assertion:
                    self.initialised.append(each)


def _in_utf8(source: Source) -> Source:
    """A source of plain bytes. Its text would double the memory, and is seldom needed."""
    data = source.text.encode(errors="replace")
    return Source(source.path, data, source.label, source.revision)


class Package:
    def __init__(self, folder: str, program: Program) -> None:
        self.program = program
        found = filter(
            None, map(program.tree.source, filter(is_source, program.tree.entries(folder)))
        )
        self.sources = [source for source in map(_in_utf8, found) if is_built(source.data)]
        # Its variables, once the machine has started it.
        self.scope: Scope | None = None
        self._definitions: dict[str, Type | None] = {}

    @cached_property
    def name(self) -> str:
        clauses = filter(None, (_PACKAGE.search(source.data) for source in self.sources))
        return next((clause[1].decode() for clause in clauses), "")

    def mentions(self, pattern: re.Pattern[bytes]) -> bool:
        """Far cheaper than parsing it."""
        return any(pattern.search(source.data) for source in self.sources)

    @cached_property
    def has_initialisers(self) -> bool:
        return self.mentions(_INITIALISER)

    @cached_property
    def files(self) -> list[File]:
        return [File(source, self) for source in self.sources]

    @cached_property
    def imports(self) -> list[Package]:
        paths = {path: None for file in self.files for _, path in file.import_paths}
        return list(filter(None, map(self.program.imported, paths)))

    @cached_property
    def members(self) -> Members:
        return Members(self.files)

    def type_named(self, name: str) -> Type | None:
        if name not in self.members.types:
            return None
        is_alias = self.members.types[name][1].type == "type_alias"
        return self.definition_of(name) if is_alias else Named(name, self)

    def definition_of(self, name: str) -> Type | None:
        if name not in self._definitions and name in self.members.types:
            file, spec = self.members.types[name]
            self.define(name, spec, file)
        return self._definitions.get(name)

    def define(self, name: str, spec: Node, file: File) -> None:
        # Stands in meanwhile, so that a type defined as itself has no shape.
        self._definitions[name] = None
        definition = read_type(spec.child_by_field_name("type"), file)
        if type(definition) is Named and definition.package is not None:
            definition = definition.package.definition_of(definition.name)
        self._definitions[name] = definition


class Program:
    """The module whose `go.mod` is in `root`, with the modules it replaces by local folders."""

    def __init__(self, tree: Tree, root: str, library: Library) -> None:
        self.tree = tree
        self.root = root
        self.library = library
        # Only those that may hide a schema: elsewhere the grammar may just be behind Go.
        self.syntax_errors: dict[File, ReadError] = {}
        self._packages: dict[str, Package] = {}
        self.imported = cache(self._imported)
        source = tree.source(join(root, "go.mod"))
        manifest = source.text if source else ""
        modules = dict(_LOCAL_REPLACEMENT.findall(manifest))
        modules |= dict.fromkeys(_MODULE.findall(manifest), ".")
        self._modules = sorted(modules.items(), reverse=True)

    def package(self, folder: str) -> Package:
        if folder not in self._packages:
            self._packages[folder] = Package(folder, self)
        return self._packages[folder]

    def packages(self, paths: Iterable[str]) -> list[Package]:
        return list(map(self.package, dict.fromkeys(map(folder_of, paths))))

    def _imported(self, path: str) -> Package | None:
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
