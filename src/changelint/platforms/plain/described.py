"""Which JSON Schemas describe a file, and the resource that it is under one."""

import json
import re
from urllib.parse import quote

from changelint.formats.dialects import YAML_1_2
from changelint.formats.documents import Document, read_documents
from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck
from changelint.model.resources import Locator, Resource
from changelint.model.text import Source
from changelint.model.values import Json, Unknown, first_unknown, leaves
from changelint.plugins.run import GivenSchema, Run
from changelint.schemas.given import load_json_schema
from changelint.schemas.own_files import read_own
from changelint.schemas.shapes import Shape
from changelint.settings import BASELINE_NAME, FILE_NAME
from changelint.sources.tree import folder_of, join

# Only a relative path names a file of the repository. Nothing is fetched.
_MODELINE = r"(?m)^[ \t]*#[ \t]*yaml-language-server[ \t]*:.*?\$schema=(?!\w+:|/)(\S+)[ \t]*$"


def modeline(source: Source) -> re.Match[str] | None:
    return re.search(_MODELINE, source.text) if "yaml-language-server" in source.text else None


def schemas_for(source: Source, run: Run, *, is_old: bool = False) -> list[GivenSchema]:
    """Its own, by the settings or its modeline; else those given for any file."""
    own = [given for given in run.json_schemas if given.applies and given.applies(source.path)]
    # Both sides are read under the schema that the new side names.
    current = (run.sides.new.source(source.path) if is_old else None) or source
    if line := modeline(current):
        path = join(folder_of(source.path), line[1])
        named = run.once((__name__, path), lambda: _load(path, run))
        if named is None and not is_old:
            raise CannotCheck(
                f"there is no schema {line[1]} in this repository. Export it, or correct the path.",
                source.span(*line.span(1)).location,
            )
        own += [named] if named and named.label not in [given.label for given in own] else []
    is_ours = source.path.rpartition("/")[2] in (FILE_NAME, BASELINE_NAME) or any(
        given.label == source.label for given in run.json_schemas
    )
    return own or [given for given in run.json_schemas if not (given.applies or is_ours)]


def _load(reference: str, run: Run) -> GivenSchema | None:
    path, _, fragment = reference.partition("#")
    source = run.sides.new.source(path)
    if not (source and (documents := read_own(source))):
        return None
    document, label = documents[0], source.label
    if fragment:
        label = f"{label}#{fragment}"
        pointer = json.dumps({"$ref": f"{quote(path)}#{fragment}"}).encode()
        (document,) = read_own(Source("pointer", pointer, label))
    schema = load_json_schema(document, run.sides.new, run.language)
    _named_in_files(run)[label] = schema
    return GivenSchema(label, schema)


def _named_in_files(run: Run) -> dict[str, Json]:
    return run.once(__name__, dict)


def given_schema(label: str, run: Run) -> Json:
    given = (one.document for one in run.json_schemas if one.label == label)
    return next(given, _named_in_files(run).get(label))


def _unknown(tag: str, value: Json) -> Json:
    return value if tag == "!" else Unknown(f"{tag} {value}", "what its YAML tag stands for")


_DIALECT = YAML_1_2._replace(tagged=_unknown)


def read_described(source: Source) -> tuple[list[Document], list[Unchecked]]:
    """The documents, and what in them no schema can judge. Only its consumer knows `!include`."""
    if not (documents := read_documents(source, _DIALECT)):
        return [], [Unchecked(source.span().location, "it is empty, so no schema was applied")]
    return documents, [
        Unchecked(document.locate(path).location, f"the value depends on {leaf.reason}")
        for document in (documents if "!" in source.text else ())
        for path, leaf in leaves(document.value)
        if type(leaf) is Unknown
    ]


def file_resource(
    document: Document, platform: str, type_name: str, lenient: Shape | None, version: str = ""
) -> Resource:
    """`lenient` is the file's shape, if its consumer converts scalars and accepts aliases."""
    source, value = document.source, document.value
    locator: Locator = document
    if lenient:
        from changelint.platforms.plain.coercion import AliasLocator, coerced

        value, locator = coerced(value, lenient), AliasLocator(document, lenient)
    return Resource(
        platform=platform,
        type=type_name,
        version=version,
        # Without its folder, so that a moved file is the same resource.
        name=source.path.rpartition("/")[2],
        address=source.label,
        file=source.path,
        value=value,
        locator=locator,
        has_unknowns="!" in source.text and first_unknown(value) is not None,
        # Deleting a file of settings destroys nothing that we know of.
        facts={"retained": True},
    )
