"""A file that no other platform reads is checked against the JSON Schemas that describe it."""

from collections.abc import Iterable

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.pairs.pair import Pair
from changelint.plugins.hooks import hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run
from changelint.schemas.messages import Violation

NAME = "plain"


class PlainReader(FileReader):
    priority = -100

    def recognises(self, source: Source, run: Run) -> bool:
        if run.json_schemas or "$schema" in source.text:
            return True
        if source.path not in run.sides.changed:
            return False
        # An old side is recognised by the schema that the file has gained, under whichever name.
        current = run.sides.new.source(source.path)
        return current is None or "$schema" in current.text

    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        from changelint.platforms.plain.files import read_plain

        return read_plain(source, side)


class PlainPlatform(Platform):
    null_is_absent = False
    root_name = "the document"

    def schema(self, resource: Resource, pair: Pair) -> Json:
        return given_schema(resource.type, pair.run)

    def review(self, violations: Iterable[Violation], pair: Pair) -> Iterable[Violation]:
        return [found._replace(doubt=_doubt(found, pair)) for found in violations]

    def schemas_named(self, type_name: str, run: Run) -> Iterable[tuple[str, Json]]:
        return [("", given.document) for given in run.json_schemas if given.label == type_name]


def _doubt(violation: Violation, pair: Pair) -> str:
    # A validator seldom reaches further than the fields of the value that it is given.
    own, holder = (
        pair.schema.root.at(pair.resource.value, path).widest.keywords
        for path in (violation.path, violation.path[:-1])
    )
    if own.get("prepared") or holder.get("prepared"):
        return "what the model's validator makes of it"
    if "more than one" in violation.message and "format" in own:
        return f"whether its reader checks the format {own['format']}"
    return ""


def named_in_files(run: Run) -> dict[str, Json]:
    """The schemas that files have named so far, by their labels."""
    return run.once(__name__, dict)


def given_schema(label: str, run: Run) -> Json:
    given = (one.document for one in run.json_schemas if one.label == label)
    return next(given, named_in_files(run).get(label))


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [PlainReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [PlainPlatform(NAME)]
