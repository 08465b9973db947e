"""Fields and methods of structs, through those that they embed, and of types without a mark."""

from collections.abc import Iterator

from changelint.platforms.provider.go.types import (
    FunctionOf,
    InterfaceOf,
    Named,
    StructOf,
    Type,
    has_type,
    underlying,
    zero,
)
from changelint.platforms.provider.go.values import (
    Function,
    Native,
    Place,
    Struct,
    Value,
    pointee,
)


def field_of(struct: Struct, name: str, place: Place) -> Value:
    shape = underlying(struct.type)
    if name not in struct.slots and type(shape) is StructOf:
        struct.slots[name] = zero(shape.members[name], place, struct.born)
    return struct.slots[name]


def has_field(struct: Struct, name: str) -> bool:
    shape = underlying(struct.type)
    return name in struct.slots or (type(shape) is StructOf and name in shape.members)


def layers(struct: Struct, place: Place) -> Iterator[Value]:
    """The struct and all that it embeds, the shallowest first, as Go looks for a name."""
    pending, embedded = [struct], set[int]()
    for each in pending:
        yield each
        if type(each) is Struct and type(shape := underlying(each.type)) is StructOf:
            if shape.embedded and id(shape) not in embedded:
                pending += [pointee(field_of(each, name, place)) for name in shape.embedded]
            embedded.add(id(shape))


def holder_of(struct: Struct, name: str, place: Place) -> Struct:
    """The struct, or the one embedded in it, that has the field."""
    if has_field(struct, name) or (type(struct.type) is Named and struct.type.is_outside_struct):
        return struct
    structs = [each for each in layers(struct, place) if type(each) is Struct]
    outside = (each for each in structs if type(underlying(each.type)) is not StructOf)
    return next((each for each in structs if has_field(each, name)), next(outside, struct))


def method_of(
    kind: Type | None, name: str, receiver: Value, place: Place
) -> Function | Native | None:
    if type(kind) is not Named:
        return None
    if kind.package is not None:
        code = kind.package.members.methods.get(name, {}).get(kind.name)
        return code and Function(code, receiver=receiver)
    symbols = place.file.package.program.library.symbols
    native = symbols.get(f"{kind.name}.{name}") or symbols.get(f".{name}")
    return Native(native.run, (receiver,)) if type(native) is Native else None


def likely_method(receiver: Value, name: str, place: Place) -> Function | Native | None:
    """A value does not carry a type that it was only converted or assigned to.

    If one local type alone has the method and the value's shape, that is the one.
    """
    package, value = place.file.package, pointee(receiver)
    if type(value) is int and name == "String":
        # The SDK's own constants have it too.
        return None
    kinds = (Named(owner, package) for owner in package.members.methods.get(name, ()))
    fitting = [kind for kind in kinds if _fits(value, underlying(kind))]
    return method_of(fitting[0], name, receiver, place) if len(fitting) == 1 else None


def _fits(value: Value, shape: Type | None) -> bool:
    if type(value) is Struct:
        return type(shape) is Named and shape == underlying(value.type)
    if value is None:
        return type(shape) is not Named
    return type(shape) is FunctionOf if type(value) is Function else bool(has_type(value, shape))


def is_a(value: Value, kind: Type | None, place: Place) -> bool | None:
    """What `value.(kind)` answers, or None when the source does not show it."""
    shape, target = underlying(kind), pointee(value)
    if type(shape) is not InterfaceOf or type(target) is not Struct:
        return has_type(value, kind)
    verdicts = [is_a(value, inner, place) for inner in shape.embedded]
    kinds = [each.type if type(each) is Struct else None for each in layers(target, place)]
    is_all_in_sight = all(type(underlying(each)) is StructOf for each in kinds)
    for name in shape.methods:
        is_found = any(method_of(each, name, None, place) for each in kinds)
        verdicts.append(is_found or (False if is_all_in_sight else None))
    return False if False in verdicts else None if None in verdicts else True
