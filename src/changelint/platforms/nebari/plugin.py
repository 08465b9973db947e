"""A Nebari config, under the schema that the user exported or else the bundled one."""

import re
from collections.abc import Iterable

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.plain.described import (
    file_resource,
    given_schema,
    read_described,
    schemas_for,
)
from changelint.plugins.hooks import Exporter, ExportRequest, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run
from changelint.schemas.exports import Export
from changelint.schemas.messages import Violation

NAME = "nebari"
TYPE = "nebari-config"


def _schema(label: str, run: Run) -> Json:
    return given_schema(label, run) or run.catalog.document(NAME, TYPE)


class ConfigReader(FileReader):
    suffixes = (".yaml", ".yml")
    priority = -50

    def recognises(self, source: Source, run: Run) -> bool:
        name, text = source.path.rpartition("/")[2], source.text
        if name in (f"{TYPE}.yaml", f"{TYPE}.yml"):
            return True
        if "nebari" not in name and "nebari_version" not in text:
            return False
        keys = re.findall(r"(?m)^(project_name|nebari_version):", text)
        return "project_name" in keys and ("nebari" in name or "nebari_version" in keys)

    def read(self, source: Source, side: Side) -> Iterable[Item]:
        run = side.run
        given = schemas_for(source, run, is_old=side.is_old)
        fitting = [one for one in given if value_at(one.document, ("properties", "project_name"))]
        label = next((one.label for one in (*fitting, *given)), "")
        shape = run.catalog.schema(NAME, "", TYPE, _schema(label, run)).root
        documents, unchecked = read_described(source)
        yield from unchecked
        for document in documents:
            yield file_resource(document, NAME, TYPE, shape, version=label)


class Nebari(Platform):
    root_name = "the document"

    def schema(self, resource: Resource, pair: Pair) -> Json:
        return _schema(resource.version, pair.run)

    def other_names(self, key: str) -> Iterable[str]:
        return [NAME]

    def review(self, violations: Iterable[Violation], pair: Pair) -> Iterable[Violation]:
        """The bundled schema knows one version of Nebari, and none of its plugins."""
        if pair.resource.version:
            return violations
        bundled = pair.schema.root.child("nebari_version").keywords["default"]
        version = value_at(pair.resource.value, ("nebari_version",)) or bundled
        doubt = (
            "" if version == bundled else f"whether Nebari {version} differs from {bundled} here"
        )
        return [
            found._replace(doubt="which plugins are installed" if _is_new_key(found) else doubt)
            for found in violations
            if not _is_new_key(found) or "did you mean" in found.message
        ]


def _is_new_key(violation: Violation) -> bool:
    return violation.keyword == "additionalProperties" and len(violation.path) == 1


def _export(request: ExportRequest) -> Export:
    """The source is the Python interpreter that has Nebari and its plugins."""
    from changelint.platforms.pydantic.exporter import export

    model = "nebari.plugins:nebari_plugin_manager.config_schema"
    schema = export(ExportRequest(model, {"python": request.source, "descriptions": "no"}))
    version = value_at(schema, ("properties", "nebari_version", "default"))
    return Export(NAME, "nebari", version, {TYPE: schema})


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [Exporter(NAME, _export)]


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [ConfigReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [Nebari(NAME)]
