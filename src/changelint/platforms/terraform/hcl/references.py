"""What an expression says without being evaluated."""

from collections.abc import Iterator

from changelint.model.paths import Path, Step
from changelint.platforms.terraform.hcl.native import parse_expression, parse_template
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Call,
    Expression,
    For,
    HclSyntaxError,
    JsonString,
    Literal,
    Malformed,
    Object,
    Place,
    Traversal,
    Tuple,
    parts_of,
)

# How a reference to anything but a managed resource begins.
PREFIXES = ("var", "local", "module", "data", "ephemeral")


def unquoted(expression: Expression) -> Expression:
    """JSON syntax, and Terraform 0.11, write types and addresses inside strings."""
    if isinstance(expression, JsonString | Literal) and isinstance(expression.value, str):
        try:
            return parse_expression(expression.value, (expression.start, expression.end))
        except HclSyntaxError:
            pass
    return expression


def interpolated(string: JsonString) -> Expression:
    if "${" in string.value or "%{" in string.value:
        try:
            return parse_template(string.value, (string.start, string.end))
        except HclSyntaxError as error:
            return Malformed(string.start, string.end, str(error))
    return Literal(string.start, string.end, string.value)


def constant(attribute: Attribute | None) -> str | int | float | bool | None:
    expression = attribute.expression if attribute else None
    return expression.value if isinstance(expression, Literal | JsonString) else None


def listed(attribute: Attribute | None) -> list[Expression]:
    """The items of a list of references, such as `depends_on`."""
    expression = attribute.expression if attribute else None
    return list(map(unquoted, expression.items)) if isinstance(expression, Tuple) else []


def constant_prefix(traversal: Traversal) -> Path:
    """The traversal's steps as far as they are written out."""
    steps: list[Step] = []
    for step in (traversal.root, *traversal.steps):
        key = step.value if isinstance(step, Literal) else step
        if not isinstance(key, str | int):
            break
        steps.append(key)
    return tuple(steps)


def declaration_named(expression: Expression) -> str:
    """`var.x`, `aws_vpc.a` or `data.aws_ami.a` for a reference; empty for anything else."""
    path = constant_prefix(expression) if isinstance(expression, Traversal) else ()
    return ".".join(map(str, path[: 3 if path[:1] in (("data",), ("ephemeral",)) else 2]))


def static_path(expression: Expression) -> Path | None:
    """The steps of `a.b[0]["c"]`; None for any expression that has to be evaluated."""
    if not isinstance(expression, Traversal) or not isinstance(expression.root, str):
        return None
    path = constant_prefix(expression)
    return path if len(path) == len(expression.steps) + 1 else None


def _parts(expression: Expression) -> Iterator[Expression]:
    pending = [expression]
    while pending:
        part = pending.pop()
        part = interpolated(part) if isinstance(part, JsonString) else part
        yield part
        pending += reversed(parts_of(part))


def part_count(expression: Expression) -> int:
    return sum(1 for _ in _parts(expression))


def references(expression: Expression) -> Iterator[Traversal]:
    """Every traversal that starts at a name."""
    traversals = (part for part in _parts(expression) if isinstance(part, Traversal))
    return (traversal for traversal in traversals if isinstance(traversal.root, str))


def free_references(expression: Expression) -> list[Traversal]:
    """Those that do not start at the name of a `for` expression's key or value."""
    loops = (part for part in _parts(expression) if isinstance(part, For))
    bound = {name for loop in loops for name in (loop.key_name, loop.value_name)}
    return [reference for reference in references(expression) if reference.root not in bound]


def calls(expression: Expression) -> Iterator[Call]:
    return (part for part in _parts(expression) if isinstance(part, Call))


def descend(attribute: Attribute, path: Path) -> tuple[Place, Expression, Path]:
    """Follow a path into written objects and tuples: the last key, the value, the steps left."""
    quotes = 2 if attribute.file.is_json else 0
    name_end = attribute.start + len(attribute.name.encode()) + quotes
    key, expression = Place(attribute.file, attribute.start, name_end), attribute.expression
    for depth, step in enumerate(path):
        if isinstance(expression, Tuple) and type(step) is int and step < len(expression.items):
            expression = expression.items[step]
            key = attribute.place_of(expression)
            continue
        items = expression.items if isinstance(expression, Object) else []
        named = [item for item in items if getattr(item[0], "value", None) == step]
        if not named:
            return key, expression, path[depth:]
        key, expression = attribute.place_of(named[-1][0]), named[-1][1]
    return key, expression, ()
