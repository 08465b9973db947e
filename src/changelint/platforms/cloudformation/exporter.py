"""AWS's resource provider schemas, cut down to what says how a resource changes.

Types and defaults are left out. CloudFormation converts between scalars, and it compares templates
as they are written, so writing a default is a change.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from changelint.model.paths import parse_pointer
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.cloudformation.plugin import NAME
from changelint.plugins.hooks import ExportRequest
from changelint.schemas.exports import Export
from changelint.schemas.own_files import read_own
from changelint.schemas.structure import referent
from changelint.sources.disk import read_named

_REPLACED = {"immutable": {"effect": "replaced"}}
_PERHAPS_REPLACED = {
    "immutable": {"effect": "replaced", "depends": "whether the service can do it in place"}
}
_SECRET = re.compile(r"(Password|Passphrase|Secret|SecretString|PrivateKey|(?<!Client)Token)$")


def export(request: ExportRequest) -> Export | None:
    """The source is a schema, a folder or zip file of them, or cfn-lint's `data/schemas`."""
    path, options = Path(request.source), request.options
    types = _types(_sources(path, options.get("region", "us-east-1")))
    label = options.get("source", "AWS resource provider schemas")
    return Export(NAME, label, options.get("version", ""), types) if types else None


def export_file(source: Source) -> Export | None:
    types = _types([source])
    return Export(NAME, source.label, "", types) if types else None


def _sources(path: Path, region: str) -> Iterator[Source]:
    if (path / "providers").is_dir():
        index = read_own(_read(path / "providers" / f"{region}.json"))[0].value
        yield from (_read(path / "resources" / f"{name}.json") for name in index.values())
    elif path.is_dir():
        yield from map(_read, sorted(path.glob("*.json")))
    elif path.suffix == ".zip":
        try:
            with ZipFile(path) as archive:
                names = sorted(name for name in archive.namelist() if name.endswith(".json"))
                yield from (Source(name, archive.read(name), f"{path}/{name}") for name in names)
        except (OSError, BadZipFile) as error:
            raise CannotCheck(f"cannot read {path}: {error}") from None
    else:
        yield _read(path)


def _read(path: Path) -> Source:
    return read_named(path, Path.cwd())


def _types(sources: Iterable[Source]) -> dict[str, Json]:
    return {
        document.value["typeName"]: _convert(document.value)
        for source in sources
        for document in read_own(source)
        if type(value_at(document.value, ("typeName",))) is str
        and type(document.value.get("properties")) is dict
    }


def _convert(provided: dict[str, Json]) -> dict[str, Json]:
    schema: dict[str, Json] = {"properties": {name: {} for name in provided["properties"]}}
    if provided.get("additionalProperties") is False and "patternProperties" not in provided:
        schema["additionalProperties"] = False

    def listed(key: str) -> list[tuple[Json, ...]]:
        pointers = (p for p in provided.get(key, ()) if str(p).startswith("/properties/"))
        paths = sorted(parse_pointer(pointer)[1:] for pointer in pointers)
        return [path for path in paths if path[0] in provided["properties"]]

    create_only = listed("createOnlyProperties")
    read_only = [path for path in listed("readOnlyProperties") if path not in create_only]
    # CloudFormation replaces a resource whose provider cannot update.
    if "update" not in provided.get("handlers", ["update"]):
        create_only = [(name,) for name in provided["properties"] if (name,) not in read_only]
    secret = [path for path in listed("writeOnlyProperties") if _SECRET.search(path[-1])]
    for paths, keywords in (
        (read_only, {"computed": True}),
        (listed("conditionalCreateOnlyProperties"), _PERHAPS_REPLACED),
        (create_only, _REPLACED),
        (secret, {"sensitive": True}),
    ):
        for path in paths:
            if not any(path[:length] in paths for length in range(1, len(path))):
                _mark(schema, provided, path, keywords)
    if len(identifier := listed("primaryIdentifier")) == 1 and len(identifier[0]) == 1:
        schema["ref"] = list(identifier[0])
    if provided.get("replacementStrategy") == "delete_then_create":
        schema["deletesFirst"] = True
    return schema


def _mark(schema: Json, provided: Json, path: tuple[str, ...], keywords: Json) -> None:
    node, original = schema, provided
    for step in path:
        original = _resolved(original, provided)
        # Some schemas leave the `*` out of a path through a list.
        if step == "*" or original.get("type") == "array":
            node = node.setdefault("items", {})
            original = _resolved(original.get("items"), provided)
        if step != "*":
            node = node.setdefault("properties", {}).setdefault(step, {})
            original = value_at(original, ("properties", step))
    node.update(keywords)
    if "immutable" in keywords and len(path) > 1:
        node["immutable"] = node["immutable"] | {"always": True}


def _resolved(node: Json, document: Json) -> dict[str, Json]:
    reference = value_at(node, ("$ref",))
    if type(reference) is str and reference.startswith("#/"):
        node = referent(document, reference)
    return node if type(node) is dict else {}
