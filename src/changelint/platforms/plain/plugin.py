"""A file that no other platform reads is checked against the JSON Schemas that the user gave."""

from collections.abc import Iterable

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.plain.described import (
    file_resource,
    given_schema,
    modeline,
    read_described,
    schemas_for,
)
from changelint.plugins.hooks import hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run
from changelint.schemas.messages import Violation

NAME = "plain"


class PlainReader(FileReader):
    priority = -100

    def recognises(self, source: Source, run: Run) -> bool:
        if modeline(source) or (run.json_schemas and schemas_for(source, run)):
            return True
        # An old side is recognised by the modeline that the file has gained.
        current = source.path in run.sides.changed and run.sides.new.source(source.path)
        return bool(current and modeline(current))

    def read(self, source: Source, side: Side) -> Iterable[Item]:
        documents, unchecked = read_described(source)
        yield from unchecked
        for label, schema, _ in schemas_for(source, side.run, is_old=side.is_old):
            is_lenient = value_at(schema, ("coerced",)) is True
            shape = side.run.catalog.schema(NAME, "", label, schema).root if is_lenient else None
            yield from (file_resource(document, NAME, label, shape) for document in documents)


class PlainPlatform(Platform):
    null_is_absent = False
    root_name = "the document"

    def schema(self, resource: Resource, pair: Pair) -> Json:
        return given_schema(resource.type, pair.run)

    def review(self, violations: Iterable[Violation], pair: Pair) -> Iterable[Violation]:
        for violation in violations:
            # A validator seldom reaches further than the fields of the value that it is given.
            near = (violation.path[: len(violation.path) - up] for up in (0, 1))
            shapes = (pair.schema.root.at(pair.resource.value, path).widest for path in near)
            if any(shape.keywords.get("prepared") for shape in shapes):
                violation = violation._replace(doubt="what the model's validator makes of it")
            yield violation

    def schemas_named(self, type_name: str, run: Run) -> Iterable[tuple[str, Json]]:
        return [("", given.document) for given in run.json_schemas if given.label == type_name]


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [PlainReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [PlainPlatform(NAME)]
