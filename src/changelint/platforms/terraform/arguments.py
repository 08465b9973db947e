"""A block's body as a value: arguments evaluated, dynamic blocks expanded, types converted."""

from collections.abc import Iterator
from typing import NamedTuple

from changelint.model.paths import Path
from changelint.model.values import Json, Unknown
from changelint.platforms.terraform.hcl.json_syntax import as_blocks
from changelint.platforms.terraform.hcl.references import static_path, unquoted
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Block,
    Body,
    HclSyntaxError,
    Literal,
    Place,
)
from changelint.platforms.terraform.language.evaluator import Evaluator
from changelint.platforms.terraform.language.trace import Names, Secret
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import (
    List,
    Map,
    Value,
    entries,
    is_opaque,
    without_repeats,
)
from changelint.platforms.terraform.modules import block_name
from changelint.platforms.terraform.shapes import conform, is_map, member

_META_ARGUMENTS = frozenset(("count", "for_each", "provider", "providers", "depends_on"))
_META_BLOCKS = frozenset(("lifecycle", "provisioner", "connection"))


class Nested(NamedTuple):
    """A nested block as it is written, or one of those that a dynamic block generates."""

    body: Body
    names: Names
    header: Place
    labels: list[str]
    # Set if it stands for all that an unknown collection generates.
    unknown: Unknown | None = None


def _own_body(block: Block) -> Body:
    """Without what Terraform itself reads, and so never shows to the provider."""
    body = block.body
    if block.kind == "module":
        # Its inputs may use its own outputs, and nothing here would look at them.
        return Body({n: a for n, a in body.attributes.items() if n in ("source", "version")})
    return Body(
        {name: value for name, value in body.attributes.items() if name not in _META_ARGUMENTS},
        [nested for nested in body.blocks if nested.kind not in _META_BLOCKS],
    )


def resolved(body: Body, schema: Json) -> Body:
    """JSON syntax writes blocks as arguments."""
    hidden = [
        attribute
        for name, attribute in body.attributes.items()
        if attribute.file.is_json and member(schema, name).get("block")
    ]
    if not hidden:
        return body
    try:
        blocks = [block for attribute in hidden for block in as_blocks(attribute)]
    except HclSyntaxError:
        return body
    attributes = {name: value for name, value in body.attributes.items() if value not in hidden}
    return Body(attributes, body.blocks + blocks)


def nested_blocks(body: Body, name: str, names: Names, evaluator: Evaluator) -> Iterator[Nested]:
    for block in body.blocks:
        if block_name(block) != name:
            continue
        if block.kind == "dynamic" and "for_each" in block.body.attributes:
            yield from _generated(block, names, evaluator)
        else:
            yield Nested(block.body, names, block.header, block.labels)


def iterator_name(dynamic: Block) -> str:
    written = dynamic.body.attributes.get("iterator")
    renamed = written and static_path(unquoted(written.expression))
    return str(renamed[0]) if renamed else block_name(dynamic)


def _generated(block: Block, names: Names, evaluator: Evaluator) -> Iterator[Nested]:
    written = block.body.attributes
    collection, sensitive = evaluator.outcome(written["for_each"], names)
    iterator = iterator_name(block)
    content = next((each.body for each in block.body.blocks_of("content")), Body())
    unknown = None
    if is_opaque(collection) or not isinstance(collection, dict | list):
        unknown = derive("dynamic", collection, reason="a dynamic block with no valid for_each")
    pairs = (
        [(derive("key", unknown), derive("element", unknown))] if unknown else entries(collection)
    )
    evaluator.spend(len(pairs))
    for key, value in pairs:
        current = {"key": key, "value": value}
        inner = {**names, iterator: Secret(current) if sensitive else current}
        yield Nested(content, inner, block.header, [], unknown)


def item_schema(schema: Json) -> Json:
    if schema.get("type") == "array":
        return member(schema, 0)
    return schema["additionalProperties"] if is_map(schema) else schema


class Arguments(NamedTuple):
    values: dict[str, Value]
    secrets: list[Path]
    # Blocks that are written with an equals sign.
    assigned_blocks: list[Path]


def read_arguments(block: Block, schema: Json, names: Names, evaluator: Evaluator) -> Arguments:
    reader = _Reader(evaluator)
    values = reader.read(_own_body(block), schema, names)
    return Arguments(values, reader.secrets, reader.assigned_blocks)


class _Reader:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self.secrets: list[Path] = []
        self.assigned_blocks: list[Path] = []

    def read(self, body: Body, schema: Json, names: Names, path: Path = ()) -> dict[str, Value]:
        body = resolved(body, schema)
        values = {}
        for name, attribute in body.attributes.items():
            value = self._argument(attribute, schema, names, (*path, name))
            if value is not None:
                values[name] = value
        for name in dict.fromkeys(map(block_name, body.blocks)):
            if blocks := list(nested_blocks(body, name, names, self._evaluator)):
                values[name] = self._blocks(blocks, member(schema, name), (*path, name))
        return values

    def _argument(self, attribute: Attribute, holder: Json, names: Names, path: Path) -> Value:
        name = attribute.name
        value, sensitive = self._evaluator.outcome(attribute, names, self._evaluator.walked)
        schema = member(holder, name)
        if sensitive:
            self.secrets.append(path)
        if schema.get("block"):
            self.assigned_blocks.append(path)
        if value is None and holder.get("additionalProperties") is False:
            # A name that the provider lacks is refused even when it is null. A required one that
            # comes out null here is mostly a module's default, which its callers replace.
            is_computed = not isinstance(attribute.expression, Literal)
            if name not in holder["properties"] or (
                is_computed and name in holder.get("required", ())
            ):
                return Unknown("null", f"what is given for {name}, which is null here")
        return conform(value, schema)

    def _blocks(self, blocks: list[Nested], schema: Json, path: Path) -> Value:
        each = item_schema(schema)
        is_single = schema.get("type") == "object" and not is_map(schema) and len(blocks) == 1
        items = [
            self.read(block.body, each, block.names, path if is_single else (*path, index))
            for index, block in enumerate(blocks)
        ]
        if unknowns := [block.unknown for block in blocks if block.unknown]:
            return derive("blocks", unknowns, items, deciding=unknowns)
        if is_single:
            return items[0]
        if is_map(schema) and all(block.labels for block in blocks):
            return Map({block.labels[0]: item for block, item in zip(blocks, items, strict=True)})
        if schema.get("unordered") and len(unique := without_repeats(items)) < len(items):
            # The indexes have moved, and with them the places of any secrets.
            self.secrets += [path for secret in self.secrets[-1:] if secret[: len(path)] == path]
            return unique
        return List(items)
