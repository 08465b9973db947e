"""The syntax tree. Positions are byte offsets into the file's UTF-8 text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias


class HclSyntaxError(ValueError):
    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message)
        self.start, self.end = start, end


@dataclass(slots=True, eq=False)
class Expression:
    start: int
    end: int


@dataclass(slots=True, eq=False)
class Literal(Expression):
    value: str | int | float | bool | None


@dataclass(slots=True, eq=False)
class Malformed(Expression):
    """What the grammar lets through but HCL refuses, such as a wrong escape sequence."""

    problem: str


@dataclass(slots=True, eq=False)
class JsonString(Expression):
    """A template, an expression or plain text, depending on where it stands."""

    value: str


@dataclass(slots=True, eq=False)
class Template(Expression):
    parts: list[Expression]


@dataclass(slots=True, eq=False)
class Tuple(Expression):
    items: list[Expression]


@dataclass(slots=True, eq=False)
class Object(Expression):
    items: list[tuple[Expression, Expression]]


@dataclass(slots=True, eq=False)
class Splat:
    each: list["Access"]


# `.name`, `[key]` or `[*]`.
Access: TypeAlias = str | Expression | Splat


@dataclass(slots=True, eq=False)
class Traversal(Expression):
    """A name, or any other expression, followed by accesses."""

    root: str | Expression
    steps: list[Access]


@dataclass(slots=True, eq=False)
class Call(Expression):
    name: str
    arguments: list[Expression]
    expands_last: bool = False


@dataclass(slots=True, eq=False)
class Operation(Expression):
    operator: str
    operands: list[Expression]


@dataclass(slots=True, eq=False)
class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(slots=True, eq=False)
class For(Expression):
    key_name: str | None
    value_name: str
    collection: Expression
    value: Expression
    key: Expression | None = None
    condition: Expression | None = None
    grouped: bool = False
    # In a template, the results are joined into one string.
    joined: bool = False


@dataclass(frozen=True, eq=False)
class File:
    path: str
    text: bytes

    @property
    def is_json(self) -> bool:
        return self.path.endswith(".json")


class Place(NamedTuple):
    file: File
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end].decode()


@dataclass(slots=True, eq=False)
class Attribute:
    name: str
    file: File
    start: int
    end: int
    # Most of a module (descriptions, unused outputs) is never evaluated, so never built.
    content: Expression | Callable[[], Expression]

    @property
    def expression(self) -> Expression:
        if not isinstance(self.content, Expression):
            try:
                self.content = self.content()
            except HclSyntaxError as error:
                self.content = Malformed(error.start, error.end, str(error))
            except RecursionError:
                self.content = Malformed(self.start, self.end, "the expression nests too deeply")
        return self.content

    @property
    def place(self) -> Place:
        return Place(self.file, self.start, self.end)

    def place_of(self, part: Expression) -> Place:
        return Place(self.file, part.start, part.end)


@dataclass(slots=True, eq=False)
class Body:
    attributes: dict[str, Attribute] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)

    def walk(self) -> Iterator[Attribute]:
        """The attributes at every depth."""
        yield from self.attributes.values()
        for block in self.blocks:
            yield from block.body.walk()

    def blocks_of(self, kind: str) -> list["Block"]:
        return [block for block in self.blocks if block.kind == kind]


@dataclass(slots=True, eq=False)
class Block:
    kind: str
    labels: list[str]
    body: Body
    header: Place
    # Blocks with the same text mean the same, wherever they stand.
    text: bytes


def parts_of(expression: Expression) -> list[Expression]:
    match expression:
        case Template(parts=parts) | Tuple(items=parts) | Call(arguments=parts):
            return parts
        case Operation(operands=operands):
            return operands
        case Object(items=items):
            return [part for item in items for part in item]
        case Conditional():
            return [expression.condition, expression.then, expression.otherwise]
        case Traversal(root=root, steps=steps):
            return list(_expressions_in([root, *steps]))
        case For():
            optional = [expression.key, expression.condition]
            return [expression.collection, expression.value, *filter(None, optional)]
    return []


def _expressions_in(steps: list[Access]) -> Iterator[Expression]:
    for step in steps:
        if isinstance(step, Splat):
            yield from _expressions_in(step.each)
        elif not isinstance(step, str):
            yield step
