"""Runs functions, and finds package members, fields and methods."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from tree_sitter import Node

from changelint.platforms.provider.go.assignments import compile_declared
from changelint.platforms.provider.go.memory import Memory, one_of
from changelint.platforms.provider.go.program import Declaration, Library, Package
from changelint.platforms.provider.go.statements import Body, compile_function
from changelint.platforms.provider.go.types import (
    InterfaceOf,
    Named,
    StructOf,
    Type,
    has_type,
    underlying,
    zero,
)
from changelint.platforms.provider.go.values import (
    Frame,
    Function,
    Map,
    Native,
    Opaque,
    Place,
    Pointer,
    Scope,
    Slice,
    Struct,
    UnfollowableError,
    Value,
    derived,
    pointee,
)

MAX_STEPS = 1_000_000
_MAX_DEPTH = 64
_MISSING = object()


class Machine(Memory):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        # May supply the known value behind an opaque one whose member is selected.
        self.stand_in: Callable[[Opaque, str], Value] = lambda _owner, _name: None
        # How often each function was entered.
        self.calls: Counter[Node] = Counter()
        self._bodies: dict[Node, Body] = {}
        # Assignments to fields of opaque values, each with that value.
        self.lost_writes: list[tuple[Place, Opaque]] = []
        self._running: list[tuple[Node, int]] = []
        self._steps = 0

    def step(self, cost: int = 1) -> None:
        self._steps += cost
        if self._steps > MAX_STEPS:
            raise UnfollowableError

    def call(self, callee: Value, arguments: Sequence[Value], place: Place) -> Value:
        if type(callee) is Function:
            return self._run(callee, arguments, place)
        if type(callee) is Native:
            return callee.run(self, place, *callee.bound, *arguments)
        if isinstance(callee, Type):
            return _converted(arguments[0], callee) if arguments else None
        if type(callee) is not Opaque:
            return self._give_up(arguments, place)
        # The receiver of an outside method comes first.
        arguments = (*(callee.arguments or ()), *arguments)
        result = Opaque(place, present=True, symbol=callee.symbol, arguments=arguments)
        if not self.library.harmless.match(callee.symbol):
            for argument in (*arguments, *callee.candidates):
                self.escape(argument, result)
            with self.doubting(result):
                for callback in arguments:
                    if type(callback) is Function and callback.closure:
                        self._run(callback, (), place)
        return result

    def _run(self, function: Function, arguments: Sequence[Value], place: Place) -> Value:
        node = function.node
        # Recursion that only an unknown condition would end has no end here.
        endless = self.doubt and any(node == each and era < self.era for each, era in self._running)
        if endless or len(self._running) > _MAX_DEPTH:
            return self._give_up(arguments, place)
        self.scope_of(function.file.package)
        before = self.doubt, self.era
        self._running.append((node, self.era))
        try:
            self.calls[node] += 1
            self.step()
            if node not in self._bodies:
                self._bodies[node] = compile_function(node, function.file)
            scope = Scope({}, function.closure, Frame(self), self.era)
            return self._bodies[node](scope, function.receiver, arguments)
        except (UnfollowableError, RecursionError):
            return self._give_up((function.receiver, *arguments), place)
        finally:
            self._running.pop()
            self.doubt, self.era = before

    def _give_up(self, arguments: Sequence[Value], place: Place) -> Opaque:
        result = Opaque(place)
        for argument in arguments:
            self.escape(argument, result)
        return result

    def scope_of(self, package: Package) -> Scope:
        """The package's variables. Its `init` functions run first, after those it imports."""
        if package.scope is None:
            package.scope = Scope({}, None, Frame(self), 0)
            with self.doubting(None):
                paths = {path: None for file in package.files for _, path in file.import_paths}
                for imported in filter(None, map(package.program.imported, paths)):
                    if imported.has_initialisers:
                        self.scope_of(imported)
                for blank in package.members.blanks:
                    self._declared(blank)
                for function in package.members.initialisers:
                    self.call(function, (), Place(function.file, function.node))
        return package.scope

    def member(self, package: Package, name: str) -> Value:
        """A package's variable, constant, function or type, or None. Variables are set on use."""
        scope, members = self.scope_of(package), package.members
        if name in scope.slots:
            return scope.slots[name]
        if name not in members.variables:
            return members.functions.get(name) or package.type_named(name)
        declaration = members.variables[name]
        scope.slots[name] = Opaque(Place(declaration.file, declaration.node))
        scope.slots[name] = self._declared(declaration)
        return scope.slots[name]

    def _declared(self, declaration: Declaration) -> Value:
        try:
            with self.doubting(None):
                return compile_declared(declaration)(Scope({}, None, Frame(self), 0))
        except (UnfollowableError, RecursionError):
            return Opaque(Place(declaration.file, declaration.node))

    def select(self, owner: Value, name: str, place: Place) -> Value:
        """`owner.name`: a field or a method."""
        target = pointee(owner)
        if type(target) is Struct:
            if name in target.slots and not target.unsure:
                return target.slots[name]
            found = self._find(target, name, place)
            return self._outside_field(target, name, place) if found is _MISSING else found
        if type(target) is Opaque:
            if known := self.stand_in(target, name):
                return self.select(known, name, place)
            found = one_of([self.select(each, name, place) for each in target.candidates], target)
            found.symbol = f"{target.symbol}.{name}"
            return found
        kind = target.type if type(target) in (Map, Slice) else _scalar_type(target, name, place)
        return self._method(kind, name, owner) or Opaque(place)

    def _method(self, kind: Type | None, name: str, receiver: Value) -> Function | Native | None:
        if type(kind) is not Named:
            return None
        if kind.package is None:
            native = self.library.symbols.get(f"{kind.name}.{name}")
            return Native(native.run, (receiver,)) if native else None
        method = kind.package.members.methods.get((kind.name, name))
        return method and Function(method.file, method.node, receiver=receiver)

    def _find(self, struct: Struct, name: str, place: Place) -> Value:
        if method := self._method(struct.type, name, Pointer(struct)):
            return method
        holder = self.holder_of(struct, name, place)
        shape = underlying(holder.type)
        if name in holder.slots or (type(shape) is StructOf and name in shape.members):
            value = self._field(holder, name, place)
            return one_of([value], holder.unsure) if holder.unsure else value
        for inner in self._embedded(struct, place):
            if type(inner) is Struct and (found := self._find(inner, name, place)) is not _MISSING:
                return found
        return _MISSING

    def _outside_field(self, struct: Struct, name: str, place: Place) -> Value:
        shape = underlying(struct.type)
        if struct.unsure or type(shape) is not Named:
            return derived(struct.unsure) if struct.unsure else Opaque(place)
        return None

    def _field(self, struct: Struct, name: str, place: Place) -> Value:
        shape = underlying(struct.type)
        if name not in struct.slots and type(shape) is StructOf:
            struct.slots[name] = zero(shape.members[name], place, struct.born)
        return struct.slots[name]

    def _embedded(self, struct: Struct, place: Place) -> list[Value]:
        shape = underlying(struct.type)
        names = shape.embedded if type(shape) is StructOf else ()
        return [pointee(self._field(struct, name, place)) for name in names]

    def holder_of(self, struct: Struct, name: str, place: Place) -> Struct:
        """The struct, or the one embedded in it, that has the field."""
        shape = underlying(struct.type)
        if type(shape) is StructOf and name not in shape.members:
            for inner in self._embedded(struct, place):
                if type(inner) is Struct:
                    holder = self.holder_of(inner, name, place)
                    shape = underlying(holder.type)
                    if type(shape) is not StructOf or name in shape.members:
                        return holder
        return struct

    def method(self, owner: Value, name: str, place: Place) -> Value:
        """Like `select`, for a name that is called."""
        found = self.select(owner, name, place)
        target = pointee(owner)
        if found is None and type(target) is Struct and type(target.type) is Named:
            return Opaque(place, symbol=f"{target.type.name}.{name}", arguments=(owner,))
        return found

    def is_a(self, value: Value, kind: Type | None, place: Place) -> bool | None:
        """What `value.(kind)` answers, or None when the source does not show it."""
        shape, target = underlying(kind), pointee(value)
        if type(shape) is not InterfaceOf or type(target) is not Struct:
            return has_type(value, kind)
        verdicts = [self.is_a(value, inner, place) for inner in shape.embedded]
        is_all_in_sight = self._is_in_sight(target, place)
        for name in shape.methods:
            is_found = type(self._find(target, name, place)) is Function
            verdicts.append(is_found or (False if is_all_in_sight else None))
        return False if False in verdicts else None if None in verdicts else True

    def _is_in_sight(self, struct: Struct, place: Place) -> bool:
        """Whether the source shows all its methods."""
        return type(underlying(struct.type)) is StructOf and all(
            type(inner) is Struct and self._is_in_sight(inner, place)
            for inner in self._embedded(struct, place)
        )

    def write_field(self, owner: Value, name: str, value: Value, place: Place) -> None:
        target = pointee(owner)
        if type(target) is Struct:
            self.write(self.holder_of(target, name, place), name, value, place)
        elif type(target) is Opaque:
            if known := self.stand_in(target, name):
                self.write_field(known, name, value, place)
            elif not target.candidates:
                self.lost_writes.append((place, target))
            with self.doubting(target):
                for candidate in target.candidates:
                    self.write_field(candidate, name, value, place)


def _scalar_type(value: Value, method: str, place: Place) -> Type | None:
    """Scalars carry no type here. If one local type alone has the method, it is theirs."""
    if type(value) not in (str, int) or method in ("String", "Error"):
        return None
    package = place.file.package
    owners = [Named(owner, package) for owner, name in package.members.methods if name == method]
    return owners[0] if len(owners) == 1 else None


def _converted(value: Value, kind: Type) -> Value:
    shape = underlying(kind)
    if type(value) is int and shape == Named("string"):
        return chr(value % 0x110000)
    if type(value) is Map:
        return Map(kind, value.slots, value.places, value.born, value.unsure)
    return replace(value, type=kind) if type(value) in (Struct, Slice) else value
