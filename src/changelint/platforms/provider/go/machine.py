"""Runs functions, starts packages, and finds their members."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from changelint.platforms.provider.go.assignments import compile_declared
from changelint.platforms.provider.go.budget import ITEM
from changelint.platforms.provider.go.files import Code
from changelint.platforms.provider.go.functions import Body, compile_function
from changelint.platforms.provider.go.memory import Memory, one_of
from changelint.platforms.provider.go.operators import converted
from changelint.platforms.provider.go.program import Declaration, Library, Package
from changelint.platforms.provider.go.selection import (
    field_of,
    has_field,
    holder_of,
    layers,
    likely_method,
    method_of,
)
from changelint.platforms.provider.go.syntax import UnfollowableError
from changelint.platforms.provider.go.types import Named, Type, underlying, zero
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
    Value,
    derived,
    pointee,
)

_MAX_DEPTH = 64
_LONGEST_SYMBOL = 200


class Machine(Memory):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        # May supply the known value behind an opaque one whose member is selected.
        self.stand_in: Callable[[Opaque, str], Value] = lambda _owner, _name: None
        # How often each function was entered.
        self.calls: Counter[Code] = Counter()
        # The functions that were entered, but for those that starting a package ran.
        self.trace: set[Code] = set()
        # Most functions run once, and their bodies are let go.
        self._bodies: dict[Code, Body] = {}
        # The calls that were given up at a limit, each with that limit.
        self.stopped: dict[Place, str] = {}
        # Assignments to fields of opaque values, each with that value.
        self.lost_writes: list[tuple[Place, Opaque]] = []
        self._running: list[tuple[Code, int]] = []

    def call(self, callee: Value, arguments: Sequence[Value], place: Place) -> Value:
        if type(callee) is Function:
            return self._run(callee, arguments, place)
        if type(callee) is Native:
            return callee.run(self, place, *callee.bound, *arguments)
        if type(callee) is not Opaque:
            if isinstance(callee, Type) and arguments:
                return converted(arguments[0], callee, self.era)
            return self.give_up(arguments, place)
        # The receiver of an outside method comes first.
        arguments = (*(callee.arguments or ()), *arguments)
        self.budget.spend(place, ITEM * len(arguments))
        result = Opaque(place, present=True, symbol=callee.symbol, arguments=arguments)
        if not self.library.is_harmless(callee.symbol):
            for argument in (*arguments, *callee.candidates):
                self.escape(argument, result)
            with self.doubting(result):
                for callback in arguments:
                    if type(callback) is Function and callback.closure:
                        self._run(callback, (), place)
        return result

    def _run(self, function: Function, arguments: Sequence[Value], place: Place) -> Value:
        code = function.code
        # Recursion that only an unknown condition would end has no end here.
        if self.doubt and any(code == each and era < self.era for each, era in self._running):
            return self.give_up(arguments, place)
        self.scope_of(code.file.package)
        before = self.doubt, self.era
        self._running.append((code, self.era))
        try:
            if len(self._running) > _MAX_DEPTH:
                raise UnfollowableError(f"{_MAX_DEPTH} calls inside each other")
            self.calls[code] += 1
            self.trace.add(code)
            self.budget.spend(place, code.end - code.start)
            body = self._bodies.get(code) or self._compiled(code)
            scope = Scope({}, function.closure, Frame(self), self.era)
            return body(scope, function.receiver, arguments)
        except (UnfollowableError, RecursionError) as error:
            if error.args:
                self.stopped[place] = _limit(error)
            return self.give_up((function.receiver, *arguments), place)
        finally:
            self._running.pop()
            self.doubt, self.era = before

    def _compiled(self, code: Code) -> Body:
        body = compile_function(code)
        if self.calls[code] > 1:
            self._bodies[code] = body
        return body

    def give_up(self, arguments: Sequence[Value], place: Place) -> Opaque:
        result = Opaque(place)
        for argument in arguments:
            self.escape(argument, result)
        return result

    def scope_of(self, package: Package) -> Scope:
        """The package's variables. It starts on first use, after the packages that it imports."""
        if package.scope is None:
            package.scope = Scope({}, None, Frame(self), 0)
            self.budget.earn(sum(len(source.data) for source in package.sources))
            trace, self.trace = self.trace, set()
            with self.doubting(None):
                self._start(package, package.scope)
            self.trace = trace
        return package.scope

    def _start(self, package: Package, scope: Scope) -> None:
        for imported in package.imports:
            if imported.has_initialisers:
                self.scope_of(imported)
        for declaration in package.members.initialised:
            if declaration.names == ["_"] or scope.slots.keys().isdisjoint(declaration.names):
                self._declare(declaration, scope)
        for code in package.members.initialisers:
            self.call(Function(code), (), code.place)

    def member(self, package: Package, name: str) -> Value:
        """A package's variable, constant, function or type, or None."""
        scope, members = self.scope_of(package), package.members
        if name in scope.slots:
            return scope.slots[name]
        if name in members.functions:
            return Function(members.functions[name])
        if name not in members.variables:
            return package.type_named(name)
        self._declare(members.variables[name], scope)
        return scope.slots[name]

    def _declare(self, declaration: Declaration, package: Scope) -> None:
        # This stands in a cycle, and for what cannot be followed.
        unknown = Opaque(declaration.file.place(declaration.node))
        package.slots |= dict.fromkeys(declaration.names, unknown)
        with self.doubting(None), suppress(UnfollowableError, RecursionError):
            values = compile_declared(declaration)(Scope({}, None, Frame(self), 0))
            package.slots.update(zip(declaration.names, values, strict=True))

    def select(self, owner: Value, name: str, place: Place) -> Value:
        """`owner.name`: a field or a method."""
        target = pointee(owner)
        if type(target) is Struct:
            if name in target.slots and not target.unsure:
                return target.slots[name]
            return self._find(target, name, place)
        if type(target) is Opaque:
            if known := self.stand_in(target, name):
                return self.select(known, name, place)
            found = one_of([self.select(each, name, place) for each in target.candidates], target)
            found.symbol = f"{target.symbol[:_LONGEST_SYMBOL]}.{name}"
            return found
        kind = target.type if type(target) in (Map, Slice) else None
        method = method_of(kind, name, owner, place) or likely_method(owner, name, place)
        return method or Opaque(place, arguments=(owner,))

    def _find(self, struct: Struct, name: str, place: Place) -> Value:
        for each in layers(struct, place):
            if type(each) is not Struct:
                continue
            if has_field(each, name):
                value, unsure = field_of(each, name, place), each.unsure or struct.unsure
                return one_of([value], unsure) if unsure else value
            if method := method_of(each.type, name, Pointer(each), place):
                return method
        if struct.unsure or type(underlying(struct.type)) is not Named:
            return derived(struct.unsure) if struct.unsure else Opaque(place)
        # A field of an outside struct that was never set.
        if kind := self.library.symbols.get(f".{name}"):
            struct.slots[name] = zero(kind, place, struct.born)
        return struct.slots.get(name)

    def method(self, owner: Value, name: str, place: Place) -> Value:
        """Like `select`, for a name that is called."""
        found = self.select(owner, name, place)
        target = pointee(owner)
        if found is None and type(target) is Struct and type(target.type) is Named:
            outside = Opaque(place, symbol=f"{target.type.name}.{name}", arguments=(owner,))
            return likely_method(owner, name, place) or outside
        return found

    def write_field(self, owner: Value, name: str, value: Value, place: Place) -> None:
        target = pointee(owner)
        if type(target) is Struct:
            self.write(holder_of(target, name, place), name, value, place)
        elif type(target) is Opaque:
            if known := self.stand_in(target, name):
                self.write_field(known, name, value, place)
            elif not target.candidates:
                self.lost_writes.append((place, target))
            with self.doubting(target):
                for candidate in target.candidates:
                    self.write_field(candidate, name, value, place)


def _limit(error: Exception) -> str:
    return (
        "the depth of nesting that Python allows" if type(error) is RecursionError else str(error)
    )
