"""Nebari's hooks."""

import re
from collections.abc import Iterable

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.plain.plugin import given_schema
from changelint.plugins.hooks import Exporter, ExportRequest, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run
from changelint.schemas.exports import Export
from changelint.schemas.messages import Violation
from changelint.sources.tree import name_of

NAME = "nebari"
TYPE = "nebari-config"


def schema_of(label: str, run: Run) -> Json:
    return given_schema(label, run) or run.catalog.document(NAME, TYPE)


def is_config(source: Source, run: Run) -> bool:
    name, text = name_of(source.path), source.text
    if name in (f"{TYPE}.yaml", f"{TYPE}.yml"):
        return True
    if "nebari" not in name and "nebari_version" not in text:
        return False
    keys = re.findall(r"(?m)^(project_name|nebari_version):", text)
    return "project_name" in keys and ("nebari" in name or "nebari_version" in keys)


class ConfigReader(FileReader):
    suffixes = (".yaml", ".yml")
    priority = -50
    recognises = staticmethod(is_config)

    def read(self, source: Source, side: Side) -> Iterable[Item]:
        from changelint.platforms.nebari.config import read_config

        return read_config(source, side)


class Nebari(Platform):
    null_is_absent = False
    root_name = "the document"

    def schema(self, resource: Resource, pair: Pair) -> Json:
        return schema_of(resource.version, pair.run)

    def other_names(self, key: str) -> Iterable[str]:
        return [NAME]

    def review(self, violations: Iterable[Violation], pair: Pair) -> Iterable[Violation]:
        from changelint.platforms.nebari.config import under_bundled_schema

        return violations if pair.resource.version else under_bundled_schema(violations, pair)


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
