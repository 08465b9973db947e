"""Registers the platform. Nothing heavy is imported until a provider's file is met."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.plugins.hooks import Exporter, deferred, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import Claim, FileReader, Item, ProjectReader, Side, Unit
from changelint.plugins.run import Run
from changelint.sources.tree import TreePath

NAME = "provider"
_PACKAGE = "changelint.platforms.provider"
# A key that each kind of dump has.
_DUMP_KEYS = (
    *('"provider_schemas"', '"provider_schema"', '"providerSchema"', '"dataSources"', '"tok"'),
    *('"inputProperties"', '"moduleFormat"', '"auto-aliasing"'),
)

_claim_modules = deferred(f"{_PACKAGE}.source.modules:claim")
_read_module = deferred(f"{_PACKAGE}.source.evaluation:read_module")
_read_dump = deferred(f"{_PACKAGE}.dumps.files:read_dump")
_take_schema = deferred(f"{_PACKAGE}.upstream:take_schema")


def _may_be_dump(source: Source) -> bool:
    return any(key in source.text for key in _DUMP_KEYS)


class GoReader(ProjectReader):
    def claim(self, paths: Sequence[str], run: Run) -> Claim:
        found = [path for path in paths if path.endswith(".go")]
        claim: Claim = _claim_modules(found, run) if found else Claim()
        return claim

    def read(self, unit: Unit, side: Side) -> Iterable[Item]:
        items: Iterable[Item] = _read_module(unit, side)
        return items


class DumpReader(FileReader):
    suffixes = (".json",)

    def recognises(self, source: Source, run: Run) -> bool:
        return _may_be_dump(source)

    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        items: Iterable[Item] | None = _read_dump(source, side)
        return items


class ProviderPlatform(Platform):
    def without_schema(self, resource: Resource) -> str:
        return ""


@hookimpl
def changelint_readers() -> Iterable[FileReader | ProjectReader]:
    return [GoReader(), DumpReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [ProviderPlatform(NAME)]


@hookimpl
def changelint_take_schema(given: TreePath, run: Run) -> bool:
    source = given.tree.source(given.path)
    if source is None:
        is_likely = any(path.endswith(".go") for path in given.tree.files(given.path))
    else:
        is_likely = given.path.endswith(".go") or _may_be_dump(source)
    return is_likely and bool(_take_schema(given, run))


@hookimpl
def changelint_facts() -> Mapping[str, Callable[..., Json]]:
    return {
        "fieldReference": deferred(f"{_PACKAGE}.facts:references"),
        "belowConfigMode": deferred(f"{_PACKAGE}.facts:below_config_mode"),
        "aboveWriteOnly": deferred(f"{_PACKAGE}.facts:above_write_only"),
    }


@hookimpl
def changelint_variables() -> Mapping[str, Callable[..., Json]]:
    return {
        "fieldName": deferred(f"{_PACKAGE}.facts:field_name"),
        "enclosing": deferred(f"{_PACKAGE}.facts:enclosing"),
        "container": deferred(f"{_PACKAGE}.facts:container"),
        "oldContainer": deferred(f"{_PACKAGE}.facts:old_container"),
    }


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [
        Exporter(kind, deferred(f"{_PACKAGE}.upstream:export_{kind}"))
        for kind in ("terraform", "pulumi")
    ]
