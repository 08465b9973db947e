"""Where a custom resource's schema comes from: a CRD among the files, or one that is given."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import SUFFIXES, read_documents
from changelint.model.problems import CannotCheck
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.kubernetes.custom.conversion import convert
from changelint.platforms.kubernetes.manifests import PLATFORM
from changelint.platforms.kubernetes.reader import resources_in
from changelint.plugins.hooks import ExportRequest
from changelint.plugins.run import Run
from changelint.schemas.catalog import Catalog, bundled_exports
from changelint.schemas.exports import Export
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Schema
from changelint.schemas.validation import violations
from changelint.sources.disk import read_named
from changelint.sources.tree import TreePath

_KIND = "CustomResourceDefinition"
_API_VERSION = "apiextensions.k8s.io/v1"
_NEEDED = (("group",), ("names", "kind"), ("versions", 0, "name"))


@lru_cache(maxsize=64)
def version_schema(definition: Resource, name: str) -> Json:
    """None if the definition is too malformed to say."""
    return None if _fault(definition) else _converted(definition, name)


def _converted(definition: Resource, name: str) -> Json:
    spec = definition.value["spec"]
    listed = (version for version in spec["versions"] if version["name"] == name)
    return convert(spec, next(listed, {"served": False}))


@lru_cache(maxsize=1)
def _own_schema() -> Schema:
    document = bundled_exports(PLATFORM)[-1].types[f"{_API_VERSION}/{_KIND}"]
    return Catalog().schema(PLATFORM, "apiextensions.k8s.io", _KIND, document)


def _fault(definition: Resource) -> Violation | None:
    """What keeps a definition from being converted. Lesser faults are left to its own check."""
    value = definition.value
    if value["apiVersion"] != _API_VERSION:
        return Violation(("apiVersion",), "const", f"apiVersion must be {_API_VERSION}")
    found = violations(_own_schema(), value, null_is_absent=True)
    if mistyped := next((one for one in found if one.keyword == "type"), None):
        return mistyped
    spec = value.get("spec")
    names = (value_at(version, ("name",)) for version in value_at(spec, ("versions",)) or ())
    if not all(value_at(spec, path) for path in _NEEDED) or not all(names):
        return Violation(("spec",), "required", "spec needs a group, a kind and named versions")
    return None


class _Types(Mapping[str, Json]):
    """The schemas of given definitions, each converted when it is asked for."""

    def __init__(self, definitions: Iterable[Resource]) -> None:
        self._places: dict[str, tuple[Resource, str]] = {}
        self._schemas: dict[str, Json] = {}
        for definition in definitions:
            if fault := _fault(definition):
                where = definition.locator.locate(fault.path).location
                raise CannotCheck(f"this CRD cannot be used: {fault.message}", where)
            spec = definition.value["spec"]
            for name in (version["name"] for version in spec["versions"]):
                self._places[f"{spec['group']}/{name}/{spec['names']['kind']}"] = definition, name

    def __getitem__(self, key: str) -> Json:
        if key not in self._schemas:
            self._schemas[key] = _converted(*self._places[key])
        return self._schemas[key]

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def _definitions_in(sources: Iterable[Source | None]) -> list[Resource]:
    likely = (source for source in sources if source and _KIND in source.text)
    documents = (document for source in likely for document in read_documents(source, GO_YAML))
    return [one for document in documents for one in resources_in(document) if one.type == _KIND]


def _export(definitions: list[Resource]) -> Export:
    types = _Types(definitions)
    groups = sorted({key.partition("/")[0] for key in types})
    return Export(PLATFORM, f"the CRDs of {', '.join(groups)}", "", types)


def export(request: ExportRequest) -> Export | None:
    """From a file or a folder of CRDs, as written or as `kubectl get crd -o yaml` prints them."""
    named = Path(request.source)
    paths = (
        sorted(p for p in named.rglob("*") if p.suffix in SUFFIXES) if named.is_dir() else [named]
    )
    definitions = _definitions_in(read_named(path, Path.cwd()) for path in paths)
    return _export(definitions) if definitions else None


def take_definitions(given: TreePath, run: Run) -> bool:
    if definitions := _definitions_in([given.tree.source(given.path)]):
        exported = _export(definitions)
        run.catalog.add_export(PLATFORM, lambda: exported)
    return bool(definitions)
