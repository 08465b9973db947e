"""Type constraints, and the conversion of values to them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl.references import unquoted
from changelint.platforms.terraform.hcl.syntax import (
    Call,
    Expression,
    Literal,
    Object,
    Traversal,
    Tuple,
)
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import (
    REST,
    ApproximateError,
    EvaluationError,
    List,
    Map,
    Set,
    Value,
    boolean,
    mapping,
    number,
    sequence,
    set_of,
    string,
)

PRIMITIVES: dict[str, Callable[[Value], Value]] = {
    "string": string,
    "number": number,
    "bool": boolean,
}
_COLLECTIONS = ("list", "set", "map")


class Type(NamedTuple):
    kind: str
    # The element type of a collection, or the members of a tuple.
    elements: tuple["Type", ...] = ()
    attributes: Mapping[str, "Type"] = {}
    # The optional attributes, each with its default or None.
    defaults: Mapping[str, Value] = {}


ANY = Type("any")


def read_type(expression: Expression, evaluate: Callable[[Expression], Value]) -> Type:
    match unquoted(expression):
        case Traversal(root=str(kind), steps=[]) if kind in (*PRIMITIVES, "any"):
            return Type(kind)
        case Traversal(root=str(kind), steps=[]) if kind in _COLLECTIONS:
            return Type(kind, (ANY,))
        case Call(name=kind, arguments=[element]) if kind in _COLLECTIONS:
            return Type(kind, (read_type(element, evaluate),))
        case Call(name="tuple", arguments=[Tuple(items=members)]):
            return Type("tuple", tuple(read_type(member, evaluate) for member in members))
        case Call(name="object", arguments=[Object(items=items)]):
            return _object_type(items, evaluate)
    raise ApproximateError("the type constraint is not valid")


def _object_type(
    items: list[tuple[Expression, Expression]], evaluate: Callable[[Expression], Value]
) -> Type:
    attributes, defaults = {}, {}
    for key, member in items:
        name = string(key.value if isinstance(key, Literal) else None)
        if isinstance(member, Call) and member.name == "optional" and member.arguments:
            member, *default = member.arguments
            defaults[name] = evaluate(default[0]) if default else None
        attributes[name] = read_type(member, evaluate)
    return Type("object", (), attributes, defaults)


def convert(value: Value, target: Type) -> Value:
    kind = target.kind
    if value is None or kind == "any" or type(value) is Unknown:
        return value
    if kind in PRIMITIVES:
        return PRIMITIVES[kind](value)
    if kind == "object":
        return _convert_object(mapping(value), target)
    if kind == "tuple":
        if len(sequence(value)) != len(target.elements):
            raise EvaluationError(f"a tuple of {len(target.elements)} elements is required")
        return list(map(convert, value, target.elements))
    (element,) = target.elements
    given = mapping(value).values() if kind == "map" else sequence(value)
    converted = unify(list(given)) if element == ANY else [convert(v, element) for v in given]
    if kind == "map":
        return Map(zip(value, converted, strict=True))
    return set_of(converted) if kind == "set" else List(converted)


def _convert_object(value: dict[str, Value], target: Type) -> dict[str, Value]:
    result = {}
    for name, member in target.attributes.items():
        given = value.get(name)
        if name not in value and REST in value:
            given = derive("index", value[REST], name)
        elif name not in value and name not in target.defaults:
            raise EvaluationError(f"the attribute {name} is required")
        result[name] = convert(target.defaults.get(name) if given is None else given, member)
    return result


def common_form(value: Value, other: Value) -> Value:
    """A conditional's result, converted to the type that it shares with the other result."""
    if not isinstance(value, list | dict):
        return string(value) if type(other) is str else value
    with suppress(EvaluationError):
        unified = unify([value, other])[0]
        return set_of(unified) if isinstance(other, Set) else unified
    return value


def unify(values: list[Value]) -> list[Value]:
    """Convert the elements of a collection to the one type that they can all have."""
    typed = {i: v for i, v in enumerate(values) if v is not None and type(v) is not Unknown}
    present = list(typed.values())
    if len(present) < 2:
        return values
    if all(isinstance(value, dict) for value in present):
        unified: list[Value] = _unify_mappings(present)
    elif all(isinstance(value, list) for value in present):
        unified = _unify_sequences(present)
    elif any(isinstance(value, dict | list) for value in present):
        raise ApproximateError("all elements must have the same type")
    elif any(type(value) is str for value in present):
        unified = list(map(string, present))
    elif len({type(value) is bool for value in present}) > 1:
        raise ApproximateError("all elements must have the same type")
    else:
        return values
    replaced = dict(zip(typed, unified, strict=True))
    return [replaced.get(index, value) for index, value in enumerate(values)]


def _unify_mappings(values: list[dict[str, Value]]) -> list[Value]:
    if any(REST in value for value in values):
        return list(values)
    if all(type(value) is dict and value.keys() == values[0].keys() for value in values):
        columns = {key: unify([value[key] for value in values]) for key in values[0]}
        return [{key: columns[key][row] for key in columns} for row in range(len(values))]
    pooled = iter(unify([child for value in values for child in value.values()]))
    return [Map({key: next(pooled) for key in value}) for value in values]


def _unify_sequences(values: list[list[Value]]) -> list[Value]:
    if all(type(value) is list and len(value) == len(values[0]) for value in values):
        columns = [unify(list(column)) for column in zip(*values, strict=True)]
        return [[column[row] for column in columns] for row in range(len(values))]
    pooled = iter(unify([child for value in values for child in value]))
    make = set_of if all(isinstance(value, Set) for value in values) else List
    return [make([next(pooled) for _ in value]) for value in values]
