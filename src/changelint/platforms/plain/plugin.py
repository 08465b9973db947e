"""A file that no other platform reads is checked against the JSON Schemas that the user gave."""

from collections.abc import Iterable

from changelint.formats.documents import read_documents
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.pairs.pair import Pair
from changelint.plugins.hooks import hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import GivenSchema, Run
from changelint.settings import BASELINE_NAME, FILE_NAME

NAME = "plain"


def _schemas_for(source: Source, run: Run) -> list[GivenSchema]:
    own = [given for given in run.json_schemas if given.applies and given.applies(source.path)]
    is_ours = source.path.rpartition("/")[2] in (FILE_NAME, BASELINE_NAME) or any(
        given.label == source.label for given in run.json_schemas
    )
    return own or [given for given in run.json_schemas if not (given.applies or is_ours)]


class PlainReader(FileReader):
    priority = -100

    def recognises(self, source: Source, run: Run) -> bool:
        return bool(run.json_schemas and _schemas_for(source, run))

    def read(self, source: Source, side: Side) -> Iterable[Item]:
        documents = read_documents(source)
        for given in _schemas_for(source, side.run):
            for document in documents:
                yield Resource(
                    platform=NAME,
                    type=given.label,
                    # Without its folder, so that a moved file is the same resource.
                    name=source.path.rpartition("/")[2],
                    address=source.label,
                    file=source.path,
                    value=document.value,
                    locator=document,
                    # Deleting a file of settings destroys nothing that we know of.
                    facts={"retained": True},
                )


class PlainPlatform(Platform):
    null_is_absent = False

    def schema(self, resource: Resource, pair: Pair) -> Json:
        return next(g.document for g in pair.run.json_schemas if g.label == resource.type)

    def schemas_named(self, type_name: str, run: Run) -> Iterable[tuple[str, Json]]:
        return [("", given.document) for given in run.json_schemas if given.label == type_name]


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [PlainReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [PlainPlatform(NAME)]
