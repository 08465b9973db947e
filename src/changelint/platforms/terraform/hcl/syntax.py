"""The syntax tree. Positions are byte offsets into the file's UTF-8 text."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias


class HclSyntaxError(ValueError):
    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message)
        self.start, self.end = start, end


class Literal(NamedTuple):
    start: int
    end: int
    value: str | int | float | bool | None


class Malformed(NamedTuple):
    """What the grammar lets through but HCL refuses, such as a wrong escape sequence."""

    start: int
    end: int
    problem: str


class JsonString(NamedTuple):
    """A template, an expression or plain text, depending on where it stands."""

    start: int
    end: int
    value: str


class Template(NamedTuple):
    start: int
    end: int
    parts: "list[Expression]"


class Tuple(NamedTuple):
    start: int
    end: int
    items: "list[Expression]"


class Object(NamedTuple):
    start: int
    end: int
    items: "list[tuple[Expression, Expression]]"


class Splat(NamedTuple):
    each: "list[Access]"


class Traversal(NamedTuple):
    """A name, or any other expression, followed by accesses."""

    start: int
    end: int
    root: "str | Expression"
    steps: "list[Access]"


class Call(NamedTuple):
    start: int
    end: int
    name: str
    arguments: "list[Expression]"
    expands_last: bool = False


class Operation(NamedTuple):
    start: int
    end: int
    operator: str
    operands: "list[Expression]"


class Conditional(NamedTuple):
    start: int
    end: int
    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"


class For(NamedTuple):
    start: int
    end: int
    key_name: str | None
    value_name: str
    collection: "Expression"
    value: "Expression"
    key: "Expression | None" = None
    condition: "Expression | None" = None
    grouped: bool = False
    # In a template, the results are joined into one string.
    joined: bool = False


Expression: TypeAlias = (
    Literal
    | Malformed
    | JsonString
    | Template
    | Tuple
    | Object
    | Traversal
    | Call
    | Operation
    | Conditional
    | For
)
# `.name`, `[key]` or `[*]`.
Access: TypeAlias = str | Expression | Splat


class File:
    def __init__(self, path: str, text: bytes) -> None:
        self.path = path
        self.text = text
        self.is_json = path.endswith(".json")


class Place(NamedTuple):
    file: File
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end].decode()


class Attribute:
    __slots__ = ("_content", "end", "file", "name", "start")

    def __init__(
        self,
        name: str,
        file: File,
        start: int,
        end: int,
        content: Expression | Callable[[], Expression],
    ) -> None:
        self.name = name
        self.file = file
        self.start = start
        self.end = end
        # Most of a module (descriptions, unused outputs) is never evaluated, so never built.
        self._content = content

    @property
    def expression(self) -> Expression:
        if callable(self._content):
            try:
                self._content = self._content()
            except HclSyntaxError as error:
                self._content = Malformed(error.start, error.end, str(error))
            except RecursionError:
                self._content = Malformed(self.start, self.end, "the expression nests too deeply")
        return self._content

    @property
    def place(self) -> Place:
        return Place(self.file, self.start, self.end)

    def place_of(self, part: Expression) -> Place:
        return Place(self.file, part.start, part.end)


class Body:
    __slots__ = ("attributes", "blocks")

    def __init__(
        self, attributes: dict[str, Attribute] | None = None, blocks: list["Block"] | None = None
    ) -> None:
        self.attributes = attributes or {}
        self.blocks = blocks or []

    def walk(self) -> Iterator[Attribute]:
        """The attributes at every depth."""
        yield from self.attributes.values()
        for block in self.blocks:
            yield from block.body.walk()

    def blocks_of(self, kind: str) -> list["Block"]:
        return [block for block in self.blocks if block.kind == kind]


class Block:
    __slots__ = ("body", "header", "kind", "labels", "text")

    def __init__(
        self, kind: str, labels: list[str], body: Body, header: Place, text: bytes
    ) -> None:
        self.kind = kind
        self.labels = labels
        self.body = body
        self.header = header
        # Blocks with the same text mean the same, wherever they stand.
        self.text = text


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
