"""Which JSON Schemas describe a file."""

import json
import re
from contextlib import suppress
from urllib.parse import quote

from changelint.formats.documents import read_documents
from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.text import Source
from changelint.model.values import value_at
from changelint.platforms.plain.plugin import named_in_files
from changelint.plugins.run import GivenSchema, Run
from changelint.settings import BASELINE_NAME, FILE_NAME
from changelint.sources.tree import folder_of, join, name_of

# Only a relative path names a file of the repository. Nothing is fetched.
_MODELINE = r"(?m)^[ \t]*#[ \t]*yaml-language-server[ \t]*:.*?\$schema=(?!\w+:|/)(\S+)[ \t]*$"
# What a package manager installs is there on one machine and not on the next.
_KEY = r"""\$schema["']?\s*:\s*+["']?+(?!\w+:|[/{\[]|\S*node_modules/)([^\s"',}]+)"""


def schemas_for(source: Source, run: Run) -> tuple[list[GivenSchema], list[Unchecked]]:
    """Those of the settings and its modeline, else those for any file; and its `$schema`."""
    found = [given for given in run.json_schemas if given.applies and given.applies(source.path)]
    if "$schema=" in source.text and (line := re.search(_MODELINE, source.text)):
        if not (named := _named(line[1], source, run)):
            raise CannotCheck(_missing(line[1]), source.span(*line.span(1)).location)
        found.append(named)
    is_ours = name_of(source.path) in (FILE_NAME, BASELINE_NAME) or any(
        given.label == source.label for given in run.json_schemas
    )
    found = found or [given for given in run.json_schemas if not (given.applies or is_ours)]
    notes = []
    if key := _schema_key(source):
        if named := _named(key[1], source, run):
            found.append(named)
        else:
            # Tools write this key for editors, and often name a file that a build makes.
            notes.append(Unchecked(source.span(*key.span(1)).location, _missing(key[1])))
    return list({given.label: given for given in reversed(found)}.values())[::-1], notes


def _missing(reference: str) -> str:
    return f"there is no schema {reference} in this repository. Export it, or correct the path."


def _schema_key(source: Source) -> re.Match[str] | None:
    """Not in a file that fails to parse: JSON with comments is no error for its own reader."""
    if "$schema" in source.text and (keys := list(re.finditer(_KEY, source.text))):
        with suppress(ReadError):
            for document in read_documents(source)[:1]:
                own = value_at(document.value, ("$schema",))
                return next((key for key in keys if key[1] == own), None)
    return None


def _named(reference: str, source: Source, run: Run) -> GivenSchema | None:
    path = join(folder_of(source.path), reference)
    return run.once((__name__, path), lambda: _load(path, run))


def _load(reference: str, run: Run) -> GivenSchema | None:
    from changelint.schemas.given import load_json_schema
    from changelint.schemas.own_files import read_own

    path, _, fragment = reference.partition("#")
    source = run.sides.new.source(path)
    if not (source and (documents := read_own(source))):
        return None
    document, label = documents[0], source.label
    if fragment:
        label = f"{label}#{fragment}"
        pointer = json.dumps({"$ref": f"{quote(path)}#{fragment}"}).encode()
        (document,) = read_own(Source("pointer", pointer, label))
    schema = named_in_files(run)[label] = load_json_schema(document, run.sides.new, run.language)
    return GivenSchema(label, schema)
