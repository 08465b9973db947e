"""What a name stands for: a variable, or a member of this package or of another."""

from tree_sitter import Node

from changelint.platforms.provider.go.files import File
from changelint.platforms.provider.go.program import Package
from changelint.platforms.provider.go.syntax import (
    text_of,
)
from changelint.platforms.provider.go.types import ZERO_SCALARS, Named
from changelint.platforms.provider.go.values import (
    Constant,
    Expression,
    Opaque,
    Place,
    Scope,
    Value,
)


def compile_identifier(node: Node, file: File) -> Expression:
    name = text_of(node)
    outer = _package_level(name, node, file)

    def read(scope: Scope) -> Value:
        holder = scope.holder_of(name)
        return outer(scope) if holder is None else holder.slots[name]

    return read


def compile_variable(name: str) -> Expression:
    return lambda scope: (scope.holder_of(name) or scope).slots[name]


def _package_level(name: str, node: Node, file: File) -> Expression:
    members, symbols = file.package.members, file.package.program.library.symbols
    if name in file.local_types:
        return Constant(file.local_types[name])
    if name in members.variables or name in members.functions or name in members.types:
        return compile_member(file.package, name, file.place(node))
    if name in symbols:
        return Constant(symbols[name])
    if name in ZERO_SCALARS or name == "any":
        return Constant(Named(name))
    if "." in file.imports and name[0].isupper():
        return compile_member(file.imports["."], name, file.place(node))
    # Declared in a file that is not here, such as a generated one.
    return Constant(Opaque(file.place(node), present=True))


def compile_member(package: Package | str, name: str, place: Place) -> Expression:
    if isinstance(package, str):
        symbol, library = f"{package}.{name}", place.file.package.program.library
        if (kind := library.type_named(symbol)).is_outside_struct:
            return Constant(kind)
        return Constant(library.symbols.get(symbol, Opaque(place, present=True, symbol=symbol)))

    def read(scope: Scope) -> Value:
        value = scope.frame.machine.member(package, name)
        return Opaque(place) if value is None and name not in package.members.variables else value

    return read
